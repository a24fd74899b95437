import type { GameEvent } from '@shared/log'
import type { Figure, HexTable } from './game'

type Extras = Pick<GameEvent, 'detail' | 'tone' | 'tallies' | 'audience'>

export function report(table: HexTable, who: Figure[], text: string, extras?: Extras): void {
  const named = who.map(({ id, name }) => ({ id, name }))
  table.log({ kind: table.fight ? 'fight' : 'character', text, who: named, ...extras })
}
