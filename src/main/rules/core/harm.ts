import type { Procedure } from './procedure'
import type { Character } from './character'
import type { Game, Table } from './table'

/** How a game hurts someone when no attack is made: a trap, a fall, a monster's power. */
export interface HarmRules<G extends Game = Game> {
  /** Kinds of damage that its rules tell apart, such as "fire". */
  types?: readonly string[]
  take(
    table: Table<G>,
    victim: Character<G['sheet']>,
    damage: number,
    type: string,
  ): Procedure<unknown>
}
