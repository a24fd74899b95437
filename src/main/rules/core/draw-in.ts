/** Who is caught up in a fight without being picked. */
import { sideOf } from '@shared/characters'
import type { Character } from './character'
import { joinFight, startFight } from './fight'
import { canAct, isDead } from './incapacity'
import type { Procedure } from './procedure'
import { present } from './table'
import type { Game, Table } from './table'
import type { TurnFlow } from './turn-flow'

/**
 * Those `involved`, those of the party in sight of them or of each other, and the foes whom any
 * of those can see. Without a map, everyone here is in sight. Bystanders stay out.
 */
export function withThoseInSight<G extends Game>(
  table: Table<G>,
  involved: Character<G['sheet']>[] = [],
): Character<G['sheet']>[] {
  const { board } = table
  const here = present(table)
  const sees = (one: Character, other: Character): boolean => board?.sees(one.id, other.id) ?? true
  const party = here.filter((who) => sideOf(who) === 'party' && !isDead(table, who))
  const foes = here.filter((who) => sideOf(who) === 'foes' && canAct(table, who))
  const seeingAny = (others: Character[]): Character<G['sheet']>[] =>
    party.filter((who) => others.some((other) => sees(who, other)))

  const nearest = [
    party.filter((who) => involved.includes(who)),
    seeingAny(involved),
    seeingAny(foes),
  ].find(({ length }) => length > 0)
  const ours = new Set(nearest ?? party)
  for (const one of ours) for (const other of party) if (sees(one, other)) ours.add(other)
  const theirs = foes.filter((foe) => ours.values().some((who) => sees(who, foe)))
  const cast = new Set([...ours, ...theirs, ...involved])
  return [...new Set([...here.filter((who) => cast.has(who)), ...involved])]
}

/** Makes sure that there is a fight, and that these are in it. */
export function* drawIn<G extends Game>(
  table: Table<G>,
  flow: TurnFlow<G>,
  involved: Character<G['sheet']>[],
): Procedure {
  if (!table.fight) {
    const sides = withThoseInSight(table, involved).filter((who) => sideOf(who) !== 'neutral')
    yield* startFight(table, flow, sides)
  }
  for (const fighter of involved) yield* joinFight(table, flow, fighter)
}
