import { z } from 'zod'
import { isPc } from '../../core/character'
import type * as characters from '../../core/character'
import { effectsShape } from '../../core/common-sheet'
import type * as tables from '../../core/table'
import { things } from './things'

/** The top of the Damage Gauge and the Madness Meter. */
export const GAUGE_TOP = 20

export const FATES = ['active', 'fainted', 'retired'] as const

const modifier = z.object({ name: z.string(), value: z.int() })
const skill = modifier.extend({ halfSteps: z.int().min(0).default(0) })
const names = z.array(z.string()).default([])

export const sheetSchema = z.object({
  archetype: z.string().default(''),
  skills: z.array(skill).default([]),
  stories: names,
  ...things.shape,
  ...effectsShape,
  damage: z.int().min(0).default(0),
  wounds: z.array(modifier).default([]),
  madness: z.int().min(0).max(GAUGE_TOP).default(0),
  /** Madness that can never be lost. */
  madnessFloor: z.int().min(0).max(GAUGE_TOP).default(0),
  instability: z.int().max(0).default(0),
  sanity: z.int().min(0).default(0),
  fate: z.enum(FATES).default('active'),
  isDead: z.boolean().default(false),
  /** Horrors seen, and doses taken, in this scene. */
  seen: names,
  doses: z.array(things.itemSchema).default([]),
  /** Care received toward the next full week. */
  careNights: z.int().min(0).default(0),

  /** The Challenge Rating of a Contest against them. */
  cr: z.int().default(12),
  /** What they do without a weapon. */
  harm: z.int().default(-1),
  /** The Damage that puts anyone but an Investigator out. */
  limit: z.int().min(1).default(8),
  horror: z.int().min(0).default(0),
  /** Added to the CR of fleeing from them. */
  pursuit: z.int().default(0),
  /** Situations that change their CR. */
  edges: z.array(modifier).default([]),
  isImportant: z.boolean().default(false),
  isProtected: z.boolean().default(false),
  isSwarm: z.boolean().default(false),
})

const answer = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])

export const memorySchema = z.object({
  /** Those that last, such as darkness, until the scene ends. */
  circumstances: names,
  /** A negotiation laid before the players, and once it is rolled, how it came out. */
  shown: z
    .object({
      call: z.object({ id: z.string(), actor: z.string(), answers: z.record(z.string(), answer) }),
      heading: z.string(),
      win: z.string(),
      lose: z.string(),
      /** Null when rivals roll only for the higher total. */
      cr: z.int().nullable(),
      rollers: z
        .array(z.object({ name: z.string(), bonus: z.int(), modifiers: z.string() }))
        .default([]),
      outcome: z.object({ text: z.string(), isSuccess: z.boolean() }).nullable(),
    })
    .nullable()
    .default(null),
})

/** There is no turn order, only a note of who has rolled in this exchange. */
export const turnsSchema = z.object({ rolled: names })

export type Sheet = z.output<typeof sheetSchema>
export type Modifier = z.output<typeof modifier>
export type Skill = z.output<typeof skill>

export interface Mythos {
  sheet: Sheet
  turns: z.output<typeof turnsSchema>
  memory: z.output<typeof memorySchema>
}

export type Shown = NonNullable<Mythos['memory']['shown']>
export type Character = characters.Character<Sheet>
export type Table = tables.Table<Mythos>

export const isInvestigator = isPc

/** Only important actors ever roll. */
export const isImportant = (actor: Character): boolean =>
  isInvestigator(actor) || actor.sheet.isImportant

export const limitOf = (actor: Character): number =>
  isInvestigator(actor) ? GAUGE_TOP : actor.sheet.limit

export const isDying = (actor: Character): boolean =>
  isInvestigator(actor) && actor.sheet.damage >= GAUGE_TOP && !actor.sheet.isDead

export const isCrazed = ({ sheet }: Character): boolean =>
  sheet.madness >= GAUGE_TOP && !sheet.isDead && sheet.fate !== 'retired'

/** Why they can affect nothing, in a word, if that is so. */
export function outAs(actor: Character): characters.Incapacity | undefined {
  const { fate, damage, isDead } = actor.sheet
  if (isDead) return 'dead'
  if (isDying(actor)) return 'dying'
  if (fate !== 'active') return fate === 'fainted' ? 'unconscious' : fate
  if (damage >= limitOf(actor)) return 'out'
}

export const canAct = (actor: Character): boolean => outAs(actor) === undefined
