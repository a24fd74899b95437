import { sideOf } from '@shared/characters'
import type { Character } from './character'
import { joinFight, startFight } from './fight'
import type { Procedure } from './procedure'
import { present } from './table'
import type { Game, Table } from './table'
import type { TurnFlow } from './turn-flow'

/** Makes sure that there is a fight, and that these are in it. Other bystanders stay out. */
export function* drawIn<G extends Game>(
  table: Table<G>,
  flow: TurnFlow<G>,
  involved: Character<G['sheet']>[],
): Procedure {
  if (!table.fight) {
    const sides = present(table).filter((someone) => sideOf(someone) !== 'neutral')
    yield* startFight(table, flow, sides)
  }
  for (const fighter of involved) yield* joinFight(table, flow, fighter)
}
