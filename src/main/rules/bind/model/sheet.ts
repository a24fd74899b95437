import { z } from 'zod'
import { effectSchema, effectsShape } from '../../core/common-sheet'
import { changesSchema } from '../../core/modifiers'
import { ABILITY_NAMES } from './abilities'
import { bindGoods } from './item'
import { ATTRIBUTES } from './traits'

const score = z.int().default(0)
const tally = z.int().min(0).default(0)
const flag = z.boolean().default(false)

/** How far a disease has run. */
const courseSchema = z.object({
  /** The last Interval that it has been brought up to, and how many it has had. */
  interval: score,
  age: tally,
  /** Meals of meat kept down, or HP lost in place of EP. */
  count: tally,
  boils: z.array(z.object({ weight: tally, site: tally })).default([]),
  isEnding: flag,
})

const bindEffect = effectSchema.extend({
  /** Bands with the Attribute that it changes, instead of adding to it. */
  isBanded: z.boolean().optional(),
  /** The TN to break free of it. */
  escapeTn: z.int().optional(),
  /** Rounds for which it goes on burning. */
  burnsFor: z.int().optional(),
  course: courseSchema.optional(),
})

export const sheetSchema = z.object({
  /** In lower case. The five playable races have rules of their own. */
  race: z.string().default(''),
  concept: z.string().default(''),
  code: z.string().default(''),
  /** In years, or 0 if nobody has said. */
  age: tally,
  strength: score,
  dexterity: score,
  speed: score,
  intelligence: score,
  wits: score,
  charisma: score,
  /** Animals have no Intelligence or Charisma. */
  lacks: z.array(z.enum(ATTRIBUTES)).default([]),
  /** Skills and elemental Spheres, by their names in lower case. */
  skills: z.record(z.string(), z.int()).default({}),
  /** Knacks. */
  talents: effectsShape.talents,
  abilities: z.partialRecord(z.enum(ABILITY_NAMES), z.int()).default({}),
  spells: z.array(z.string()).default([]),
  ...bindGoods.shape,

  /** HP lost. */
  wounds: tally,
  fpSpent: tally,
  mpSpent: tally,
  /** The EP that rest clears. */
  ep: tally,
  poisonEp: tally,
  diseaseEp: tally,
  isDead: flag,
  isHarvested: flag,
  effects: z.array(bindEffect).default([]),
  /** Adrenaline Surges used, and the Interval that they were used in. */
  surges: z.object({ interval: score, used: tally }).prefault({}),

  /** All ever earned, spent or not. */
  xp: z.int().min(0).default(50),
  spareXp: tally,
  storyPoints: z.int().min(0).default(5),
  /** What their Stories have established. */
  stories: z.array(z.string()).default([]),
  /** From a Surname, with the Story Points that work only there. */
  home: z.object({ town: z.string(), points: tally }).nullable().default(null),
  /** A friend from a Story, who goes to the pool when the night ends. */
  isGuest: flag,
  /** Copper spent on their Code's cause since XP were last given for it. */
  causeSpent: tally,

  /** In the night guard. */
  rank: z.string().default(''),
  /** Copper owed to the temple. */
  debt: tally,
  /** Copper owed to the court, as it stood on that day. */
  fine: z.object({ copper: tally, day: score, threadId: z.string() }).nullable().default(null),

  /** A swarm's full HP, or 0 for a single creature. */
  swarm: tally,
  /** Named NPCs have FP. */
  isNamed: flag,
  ignoresWeight: flag,
  /** How a cold-blooded creature changes with the weather. */
  seasons: z.partialRecord(z.enum(['frigid', 'warm']), changesSchema).default({}),
  /** The Judge's own additions to derived numbers. */
  adjust: z
    .object({ hp: score, fp: score, ap: score, attack: score, damage: score, dr: score })
    .prefault({}),
})

export type Sheet = z.output<typeof sheetSchema>
export type Course = z.output<typeof courseSchema>
export type Effect = z.output<typeof bindEffect>

export const isAnimal = (sheet: Sheet): boolean => sheet.lacks.includes('intelligence')

export function setSkill(sheet: Sheet, skill: string, level: number): void {
  const others = Object.entries(sheet.skills).filter(([name]) => name !== skill)
  sheet.skills = Object.fromEntries(level === 0 ? others : [...others, [skill, level]])
}
