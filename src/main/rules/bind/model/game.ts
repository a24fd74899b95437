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
  /** AP paid this round, for their own actions and for resisting. */
  spent: tally,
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

const citySchema = z.object({
  name: z.string(),
  towers: z.int(),
  /** In the order that noise brings them. */
  dwellers: z.array(
    z.object({
      text: z.string(),
      foes: z.object({ name: z.string(), count: z.int() }).nullable().default(null),
      isRoused: flag,
    }),
  ),
  /** The number of each prize that has been rolled. */
  searched: z.array(z.int()).default([]),
  hasView: flag,
  /** The moment in a fight at which the next dwellers come. */
  nextAt: z.int().nullable().default(null),
})

export const memorySchema = z.object({
  /** Newest first. */
  tasks: z.array(taskSchema).default([]),
  chase: chaseSchema.nullable().default(null),
  /** The Interval in which a Story Point was last spent. */
  storyInterval: z.int().nullable().default(null),
  /** The threads that are missions, and where on the table each was rolled. */
  missions: z
    .array(z.object({ threadId: z.string(), leaderId: z.string(), row: z.int(), task: z.int() }))
    .default([]),
  /** What holds until the cycle turns: who keeps each tavern, and where nothing is left to gather. */
  season: z
    .object({
      name: z.string().default(''),
      keepers: z.record(z.string(), z.string()).default({}),
      gathered: z.array(z.string()).default([]),
    })
    .prefault({}),
  cities: z.array(citySchema).default([]),
  /** The name of the lost city that the troupe is in. */
  city: z.string().nullable().default(null),
})

export type City = z.output<typeof citySchema>
export type Mission = z.output<typeof memorySchema>['missions'][number]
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
