import type { GameEvent } from '@shared/log'
import type { Figure, HexTable } from './game'

type Extras = Pick<GameEvent, 'detail' | 'tone' | 'tallies' | 'audience'>

/** What concerns only foes is for the GM, since they may be hidden. */
export function report(table: HexTable, who: Figure[], text: string, extras?: Extras): void {
  const audience = who.length > 0 && who.every(({ role }) => role === 'foe') ? 'gm' : 'everyone'
  table.log({ kind: table.fight ? 'fight' : 'character', text, who, audience, ...extras })
}
