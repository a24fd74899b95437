import type { Character } from './character'
import { areOpposed, opponents } from './fight'
import { byNearness } from './movement'
import { fighters } from './table'
import type { Game, Table } from './table'

/** Whom plain tactics go for: the nearest on a map, and otherwise the sides pair off in order. */
export function likelyFoe<G extends Game>(
  table: Table<G>,
  actor: Character,
): Character<G['sheet']> | undefined {
  const foes = opponents(table, actor).filter((foe) => !table.ruleset.incapacity(table, foe))
  if (table.board?.cellOf(actor.id)) return byNearness(table.board, actor.id, foes)[0]
  const side = fighters(table).filter((each) => !areOpposed(actor, each))
  return foes[side.findIndex(({ id }) => id === actor.id) % foes.length]
}
