import { z } from 'zod'
import type * as characters from '../../core/character'
import { effectsShape } from '../../core/common-sheet'
import { naturalAttackSchema } from '../../core/natural-attack'
import type * as tables from '../../core/table'
import { kit } from './gear'

export const STANCES = ['standing', 'kneeling', 'prone'] as const

export type Stance = (typeof STANCES)[number]

export const sheetSchema = z.object({
  agi: z.int().default(10),
  int: z.int().default(10),
  con: z.int().default(2),
  move: z.int().default(5),
  /** HP above or below what CON gives. */
  extraHp: z.int().default(0),
  wounds: z.int().min(0).default(0),
  skills: z.record(z.string(), z.int()).default({}),
  /** Natural armour. */
  hide: z.int().default(0),
  ...kit.shape,
  ...effectsShape,
  natural: naturalAttackSchema.nullable().default(null),
  spells: z.array(z.string()).default([]),
  stance: z.enum(STANCES).default('standing'),
  isRestrained: z.boolean().default(false),
  /** Since the last fight began, or the last night's sleep. */
  wasMended: z.boolean().default(false),
})

/** What one turn has cost so far. */
const spentSchema = z.object({
  /** The Standard Action, by name. */
  standard: z.string().nullable().default(null),
  /** How many times Move it lets them cover: 0 unless it is a form of Move. */
  pace: z.int().default(0),
  quick: z.array(z.string()).default([]),
  free: z.array(z.string()).default([]),
  hexes: z.number().default(0),
  hasChangedStance: z.boolean().default(false),
  /** That change rose from Prone, which rules out a sprint. */
  wasProne: z.boolean().default(false),
  /** It came after moving, and so ended the Move. */
  hasStopped: z.boolean().default(false),
})

const focusSchema = z.object({
  kind: z.enum(['aim', 'spell', 'task']),
  /** The target's id, the spell's name or the task's. */
  on: z.string(),
  /** The stat or skill that keeps it. */
  stat: z.string(),
  turns: z.int(),
  /** When it was last worked on. */
  round: z.int(),
})

const waitSchema = z.object({
  deed: z.string(),
  label: z.string(),
  on: z.enum(['nears', 'moves', 'attacks', 'other']),
  /** An id, or empty for any foe. */
  who: z.string(),
  /** The trigger in words. */
  until: z.string(),
})

export const stateSchema = z.object({
  initiative: z.int().default(0),
  hasHadTurn: z.boolean().default(false),
  /** Whom they have dropped below, and in which round. */
  passed: z.record(z.string(), z.int()).default({}),
  spent: spentSchema.prefault({}),
  allOut: z.enum(['attack', 'move', 'guard', 'double']).nullable().default(null),
  focus: focusSchema.nullable().default(null),
  wait: waitSchema.nullable().default(null),
})

export const turnsSchema = z.object({
  order: z.array(z.string()).default([]),
  acting: z.string().nullable().default(null),
  states: z.record(z.string(), stateSchema).default({}),
})

export type Sheet = z.output<typeof sheetSchema>
export type Spent = z.output<typeof spentSchema>
export type Focus = z.output<typeof focusSchema>
export type Wait = z.output<typeof waitSchema>
type State = z.output<typeof stateSchema>
export type Turns = z.output<typeof turnsSchema>

export interface Tactics {
  sheet: Sheet
  turns: Turns
  memory: object
}

export type Table = tables.Table<Tactics>
export type Character = characters.Character<Sheet>

export const nothingSpent = (): Spent => spentSchema.parse({})

/** Outside a fight nothing is counted, so each call gives a fresh state that nobody keeps. */
export const stateOf = (table: Table, { id }: { id: string }): State =>
  table.fight?.turns.states[id] ?? stateSchema.parse({})
