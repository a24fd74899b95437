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
  const isUp = (foe: Character<G['sheet']>): boolean => !table.ruleset.incapacity(table, foe)
  const all = opponents(table, actor)
  if (table.board?.cellOf(actor.id)) return byNearness(table.board, actor.id, all).find(isUp)
  const foes = all.filter(isUp)
  const side = fighters(table).filter((each) => !areOpposed(actor, each))
  return foes[side.findIndex(({ id }) => id === actor.id) % foes.length]
}
