import type { Character } from '@main/rules/core/character'
import type { Table } from '@main/rules/core/table'
import { ROLES, sideOf } from '@shared/characters'
import type { Role } from '@shared/characters'
import { folded } from '@shared/words'

/** A bestiary entry and a party member may share a name and be strangers. */
const keyOf = (name: string, role: Role): string =>
  `${role === 'template' ? role : sideOf({ role })} ${folded(name)}`

/** Pairs rows with those already in the campaign: the second Goblin with the second Goblin. */
export class Roster {
  private readonly here: Map<string, Character[]>
  private readonly met = new Map<string, string[]>()

  constructor(table: Table) {
    this.here = Map.groupBy(table.characters(...ROLES), ({ name, role }) => keyOf(name, role))
  }

  /** Also gives the place of an earlier row with that name. */
  claim(name: string, role: Role, place: string): { namesake?: Character; twin?: string } {
    const key = keyOf(name, role)
    const earlier = this.met.get(key) ?? []
    const found = { namesake: this.here.get(key)?.[earlier.length], twin: earlier[0] }
    earlier.push(place)
    this.met.set(key, earlier)
    return found
  }
}
