/** Classes and species: one number for each progression. */
import { z } from 'zod'
import data from '@resources/skirmish/callings.json'
import { catalogue } from '../../core/catalogue'

export const PROGRESSIONS = {
  hp: 'Hit points',
  accuracy: 'Accuracy',
  mana: 'Mana',
  weapon: 'Weapon points',
  armour: 'Armour points',
  spell: 'Spell points',
  dodge: 'Dodge',
}

export type Progression = keyof typeof PROGRESSIONS

export const ALL_PROGRESSIONS = Object.keys(PROGRESSIONS) as Progression[]
export const HIT_DICE = [2, 4, 6, 8, 10, 12]
export const HIGHEST_LEVEL = 20

const vectorSchema = z.record(z.enum(ALL_PROGRESSIONS), z.number())

/** Its gain for hit points is D, the sides of the die. */
export const classSchema = z.object({ name: z.string(), gains: vectorSchema })
export const speciesSchema = z.object({
  name: z.string(),
  movement: z.int(),
  factors: vectorSchema,
})

export type Vector = z.output<typeof vectorSchema>
export type CharacterClass = z.output<typeof classSchema>
export type Species = z.output<typeof speciesSchema>

export const standard = catalogue(
  z.object({ classes: z.array(classSchema), species: z.array(speciesSchema) }),
  data,
)

/** X, in tenths so that it stays exact: D / 10, and P / 5 for each of the rest. */
const weightInTenths = (gains: Vector): number =>
  ALL_PROGRESSIONS.reduce((sum, each) => sum + gains[each] * (each === 'hp' ? 1 : 2), 0)

export const weightOf = (gains: Vector): number => weightInTenths(gains) / 10

/** The total XP that ends a level: 250 × X × 2ⁿ. */
export const xpToEnd = (gains: Vector, level: number): number =>
  level < 1 ? 0 : 25 * weightInTenths(gains) * 2 ** level

export function levelAt(gains: Vector, xp: number): number {
  let level = 1
  while (level < HIGHEST_LEVEL && xp >= xpToEnd(gains, level)) level += 1
  return level
}
