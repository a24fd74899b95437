import type { z } from 'zod'
import type { ActionCall } from '@shared/calls'
import type { Tracker } from '@shared/blocks'
import type { Route } from './board'
import type { Character } from './character'
import type { Procedure } from './procedure'
import type { Game, Table } from './table'

/**
 * How a fight takes turns: not at all, by free spending, in order, or declared blind. The
 * campaign keeps `table.fight` and its list of fighters, and calls these as that list changes.
 */
export interface TurnFlow<G extends Game = Game> {
  /** Parsing `{}` must give the state of a fight not yet begun. */
  turns: z.ZodType<G['turns']>
  /** The fight has just been set up, in round 1, with its fighters listed. */
  begin(table: Table<G>): Procedure
  /** Someone has just been added to a fight under way. */
  join(table: Table<G>, fighter: Character<G['sheet']>): Procedure
  /** Someone is about to be taken out of it. */
  leave(table: Table<G>, fighter: Character<G['sheet']>): void
  /** The aftermath, asked while the fight and its fighters still stand. */
  end(table: Table<G>): Procedure
  tracker(table: Table<G>): Tracker
  /** What a click on an opponent starts, with `actor` selected. A fight may not have begun. */
  engage(table: Table<G>, actor: Character<G['sheet']>, target: Character<G['sheet']>): ActionCall
  /** How far each further spend would take a fighter, nearest first, in the ruleset's unit. */
  reach(table: Table<G>, fighter: Character<G['sheet']>): { distance: number; cost: string }[]
  /** A fighter's token was dragged: pays for the route, logs it, and places them on the board. */
  move(table: Table<G>, fighter: Character<G['sheet']>, route: Route): Procedure
  /**
   * Plays out the rest of this round for everyone by plain tactics, through the same procedures
   * as real play, and starts the next. It meets no objection and no question without a fallback.
   */
  playRound(table: Table<G>): Procedure
  /** What those tactics do, and what they ignore, in sentences for the GM. */
  tactics: { does: string[]; ignores: string[] }
}
