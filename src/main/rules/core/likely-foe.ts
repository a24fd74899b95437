import type { Character } from './character'
import { areOpposed } from './fight'
import { fighters } from './table'
import type { Game, Table } from './table'

/** Whom plain tactics go for: the nearest on a map, and otherwise the sides pair off in order. */
export function likelyFoe<G extends Game>(
  table: Table<G>,
  actor: Character,
): Character<G['sheet']> | undefined {
  const { board, ruleset } = table
  const all = fighters(table)
  if (!board?.cellOf(actor.id)) {
    const foes = all.filter((each) => areOpposed(actor, each) && !ruleset.incapacity(table, each))
    const side = all.filter((each) => !areOpposed(actor, each))
    return foes[side.findIndex(({ id }) => id === actor.id) % foes.length]
  }
  let nearest: Character<G['sheet']> | undefined
  let least = Infinity
  for (const each of all) {
    if (!areOpposed(actor, each)) continue
    const range = board.range(actor.id, each.id) ?? Number.MAX_VALUE
    if (range >= least || ruleset.incapacity(table, each)) continue
    nearest = each
    least = range
  }
  return nearest
}
