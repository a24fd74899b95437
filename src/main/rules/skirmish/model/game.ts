import { z } from 'zod'
import type * as characters from '../../core/character'
import { effectsShape } from '../../core/common-sheet'
import { naturalAttackSchema } from '../../core/natural-attack'
import type * as tables from '../../core/table'
import { ALL_SIZES, ALL_SLOTS, kit, UNARMED } from './catalogue'
import { classSchema, speciesSchema, standard } from './progressions'

export const USUAL_MOVEMENT = 12

/** Picks out one of a creature's stacks, in an order that waits its turn. */
const pointerSchema = z.object({
  name: z.string(),
  size: z.enum(ALL_SIZES).default('M'),
  isWorn: z.boolean().default(false),
  /** Among those that are alike so far. */
  nth: z.int().default(0),
})

export const sheetSchema = z.object({
  /** Before class, species and gear. */
  base: z
    .object({
      hp: z.int().default(8),
      accuracy: z.int().default(55),
      dodge: z.int().default(5),
      absorb: z.int().default(0),
      movement: z.int().default(USUAL_MOVEMENT),
      mana: z.int().default(0),
      weapon: z.int().default(3),
      armour: z.int().default(2),
      spell: z.int().default(0),
    })
    .prefault({}),
  size: z.enum(ALL_SIZES).default('M'),
  /** The letters of the places where it can wear things. */
  slots: z.string().default(ALL_SLOTS.join('')),
  className: z.string().default(''),
  species: z.string().default(''),
  xp: z.int().min(0).default(0),
  /** One for each level after the first. */
  hpRolls: z.array(z.int()).default([]),
  learned: z.array(z.string()).default([]),
  ...kit.shape,
  ...effectsShape,
  natural: naturalAttackSchema.nullable().default(null),
  naturalSpeed: z.int().default(UNARMED.speed),
  wounds: z.int().min(0).default(0),
  manaSpent: z.int().min(0).default(0),
  /** XP for beating it. */
  worth: z.int().min(0).default(0),
  /** A player that is run by the same plain tactics as the monsters. */
  isAutomatic: z.boolean().default(false),
})

const cellSchema = z.object({ q: z.number(), r: z.number() })

const orderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('attack'), target: z.string() }),
  z.object({
    kind: z.literal('move'),
    /** A spot, a creature's id, or with no map neither: away from the fight. */
    to: cellSchema.optional(),
    target: z.string().optional(),
    /** The narrowest gap on the way, in metres. */
    gap: z.number().optional(),
  }),
  z.object({
    kind: z.literal('cast'),
    spell: z.string(),
    target: z.string(),
    spot: cellSchema.optional(),
  }),
  z.object({ kind: z.literal('equip'), item: pointerSchema }),
  z.object({ kind: z.literal('use'), item: z.string(), target: z.string() }),
  z.object({ kind: z.literal('defend') }),
  z.object({ kind: z.literal('pass') }),
])

const stepSchema = z.object({
  id: z.string(),
  order: orderSchema,
  /** Its doer and the order in words, which outlast anyone who leaves. */
  name: z.string(),
  words: z.string(),
  initiative: z.int(),
  outcome: z.object({ text: z.string(), isDiscarded: z.boolean() }).nullable().default(null),
})

export const turnsSchema = z.object({
  /** This round's declarations, by who made them. */
  orders: z.record(z.string(), orderSchema).default({}),
  /** In time order. Empty until the declarations are revealed. */
  steps: z.array(stepSchema).default([]),
  lastRound: z.array(stepSchema).default([]),
  /** The rounds that a ward covers. */
  wards: z.record(z.string(), z.object({ from: z.int(), to: z.int() })).default({}),
})

export const memorySchema = z.object({
  classes: z.array(classSchema).default(() => structuredClone(standard().classes)),
  species: z.array(speciesSchema).default(() => structuredClone(standard().species)),
})

export type Sheet = z.output<typeof sheetSchema>
export type Pointer = z.output<typeof pointerSchema>
export type Order = z.output<typeof orderSchema>
export type OrderOf<Kind extends Order['kind']> = Extract<Order, { kind: Kind }>
export type Step = z.output<typeof stepSchema>
export type Turns = z.output<typeof turnsSchema>

export interface Skirmish {
  sheet: Sheet
  turns: Turns
  memory: z.output<typeof memorySchema>
}

export type Table = tables.Table<Skirmish>
export type Character = characters.Character<Sheet>
