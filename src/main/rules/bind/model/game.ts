import { z } from 'zod'
import type * as actions from '../../core/action'
import type * as characters from '../../core/character'
import type * as tables from '../../core/table'
import type { Sheet } from './sheet'
import { taskSchema } from './task'
import { ATTRIBUTES } from './traits'

const tally = z.int().min(0).default(0)
const flag = z.boolean().default(false)

/** One fighter's place in the fight. */
export const turnSchema = z.object({
  ap: z.int().default(0),
  /** Steps run since they last did anything else. */
  run: z.number().default(0),
  hasAttacked: flag,
  hasSurged: flag,
  /** Rounds on end, before this one, in which they attacked. */
  fury: tally,
  /** Damage dealt this round without dice, by a swarm or by one NPC to another. */
  dealt: tally,
  /** Rounds waited by someone too slow to have any AP. */
  waited: tally,
  mayActSlowly: flag,
  /** The round in which their crossbow or hagbut is ready again. */
  loadedIn: tally,
  /** Ammunition spent, by name. */
  shot: z.record(z.string(), z.int()).default({}),
  regenerated: tally,
  wardId: z.string().nullable().default(null),
  hasFled: flag,
})

export const turnsSchema = z.object({
  of: z.record(z.string(), turnSchema).default({}),
  /** Who spent AP last, or who has cut in to go next. */
  lastId: z.string().nullable().default(null),
  nextId: z.string().nullable().default(null),
  /** Attacks declared and not yet rolled. */
  queue: z.array(z.object({ attackerId: z.string(), targetId: z.string() })).default([]),
  morale: z.int().nullable().default(null),
  /** Light and room, which hold from one exchange to the next. */
  surroundings: z.array(z.string()).default([]),
})

const chaseSchema = z.object({
  isFleeing: z.boolean(),
  runnerIds: z.array(z.string()),
  rivalId: z.string().nullable(),
  attribute: z.enum(ATTRIBUTES),
  skill: z.string(),
  /** Used when there is no rival to set it. */
  tn: z.int(),
  /** The Areas crossed so far. */
  areas: z.array(z.string()),
  /** The EP that each runner will feel on stopping. */
  owed: tally,
})

export const memorySchema = z.object({
  /** Newest first. */
  tasks: z.array(taskSchema).default([]),
  chase: chaseSchema.nullable().default(null),
  /** The Interval in which a Story Point was last spent. */
  storyInterval: z.int().nullable().default(null),
})

export type Turn = z.output<typeof turnSchema>
export type Chase = z.output<typeof chaseSchema>

export interface Bind {
  sheet: Sheet
  turns: z.output<typeof turnsSchema>
  memory: z.output<typeof memorySchema>
}

export type Table = tables.Table<Bind>
export type Character = characters.Character<Sheet>
export type CharacterAction = actions.CharacterAction<Table>
export type TableAction = actions.TableAction<Table>

export const turnOf = (table: Table, who: Character): Turn | undefined =>
  table.fight?.turns.of[who.id]
