import type { GameEvent } from '@shared/log'
import type { Character, Table } from '../model/game'

type Extras = Pick<GameEvent, 'detail' | 'tone' | 'tallies' | 'audience'>

/** What concerns only foes is for the GM, since they may be hidden. */
export function report(table: Table, who: Character[], text: string, extras?: Extras): void {
  const audience = who.length > 0 && who.every(({ role }) => role === 'foe') ? 'gm' : 'everyone'
  table.log({ kind: table.fight ? 'fight' : 'character', text, who, audience, ...extras })
}
