import { z } from 'zod'
import type * as characters from '../../core/character'
import { effectsShape } from '../../core/common-sheet'
import type * as tables from '../../core/table'
import { outfitting } from './goods'

export const SEVERITIES = ['light', 'serious', 'mortal'] as const
export const RANGES = ['short', 'medium', 'long', 'extreme'] as const
export const PHASES = ['movement', 'shooting', 'brawling'] as const

const score = z.number().min(1).max(100).default(50)
const amount = z.int().min(0).default(0)

const wound = z.object({
  location: z.string(),
  severity: z.enum(SEVERITIES),
  damage: z.int().min(0),
  /** What it took from strength: its damage, made worse by its location. */
  reduction: z.int().min(1),
  healed: amount,
  /** When it was taken, which is when its weeks of healing are counted from. */
  at: z.number().default(0),
  /** A mortal wound that the referee has let them live through. */
  isSpared: z.boolean().default(false),
})

/** Current strength is never stored: it is worked out from the base, the wounds and the bruises. */
export const sheetSchema = z.object({
  /** As rolled on d100, since ageing and gunfights change the scores and not their ratings. */
  scores: z
    .object({ strength: score, speed: score, gun: score, throwing: score, bravery: score })
    .prefault({}),
  gunfights: amount,
  /** A base strength that the table cannot give, such as a bear's. */
  oddStrength: z.int().min(1).nullable().default(null),
  /** Added to what the scores give, for a figure whose numbers were typed in ready made. */
  knack: z.object({ firstShot: z.int().default(0), hit: z.int().default(0) }).prefault({}),
  age: z.int().min(0).default(25),
  /** Without one, they age as the year turns. */
  birthday: z.object({ month: z.string(), day: z.int() }).nullable().default(null),
  gunHand: z.enum(['right', 'left']).default('right'),

  wounds: z.array(wound).default([]),
  /** Brawl damage, pooled as one light wound. */
  bruises: amount,
  /** Rest taken toward the next full hour. */
  restSeconds: z.number().min(0).default(0),
  /** Oldest first, in raw strength. */
  history: z
    .array(z.object({ at: z.number(), before: z.int(), after: z.int(), reason: z.string() }))
    .default([]),
  /** Set while they are knocked out: the soonest that they can wake. */
  outUntil: z.number().nullable().default(null),
  isDead: z.boolean().default(false),

  ...outfitting.shape,
  ...effectsShape,
  isMounted: z.boolean().default(false),
})

const term = z.object({ source: z.string(), value: z.number() })
const ids = z.array(z.string()).default([])

/** What one fighter has done this turn, and what is being done to them. */
export const turnSchema = z.object({
  /** Null until they move or say how they will. */
  pace: z.string().nullable().default(null),
  moved: z.number().default(0),
  stances: z.array(z.string()).default([]),
  shots: amount,
  reloaded: amount,
  blows: amount,
  /** Whom they have their gun on, and how that stood when the turn began. */
  target: z.string().nullable().default(null),
  drawn: z.enum(['aimed', 'fired']).nullable().default(null),
  /** Hit by an equal first shot: they fire as they were the instant before. */
  instant: z
    .object({
      firstShot: z.array(term),
      hurt: z.array(term),
      hurtArms: z.record(z.string(), z.int()),
    })
    .nullable()
    .default(null),
  /** What a brawl has done to their next roll. */
  nextRoll: z.int().default(0),
  held: z.object({ by: z.string(), hold: z.string() }).nullable().default(null),
  isProne: z.boolean().default(false),
})

export const turnsSchema = z.object({
  phase: z.enum(PHASES).default('movement'),
  figures: z.record(z.string(), turnSchema).default({}),
  /** Orders that dice have settled this turn. */
  movers: ids,
  brawlers: ids,
  /** The last range used, for fights without a map. */
  range: z.enum(RANGES).default('short'),
  hasGunfire: z.boolean().default(false),
  hasBlows: z.boolean().default(false),
  /** Who fired last this turn, and so may have more shots to take. */
  firing: z.string().nullable().default(null),
})

export const memorySchema = z.object({
  /** When the posse last gained by surviving a gunfight. */
  survivedAt: z.number().nullable().default(null),
})

export type Sheet = z.output<typeof sheetSchema>
export type Wound = z.output<typeof wound>
export type Severity = Wound['severity']
export type Range = (typeof RANGES)[number]
export type Turn = z.output<typeof turnSchema>
export type Held = NonNullable<Turn['held']>

export interface BootHill {
  sheet: Sheet
  turns: z.output<typeof turnsSchema>
  memory: z.output<typeof memorySchema>
}

export type Character = characters.Character<Sheet>
export type Table = tables.Table<BootHill>

/** Outside a fight, a blank that nothing keeps. */
export const turnOf = ({ fight }: Table, { id }: Character): Turn =>
  fight?.turns.figures[id] ?? turnSchema.parse({})
