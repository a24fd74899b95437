import { z } from 'zod'
import data from '@resources/tactics/gear.json'
import { catalogue } from '../../core/catalogue'

const weaponSchema = z.object({
  name: z.string(),
  icon: z.string(),
  skill: z.string(),
  damage: z.string(),
  /** A ranged weapon counts as reach 1 against a Disarm. */
  reach: z.int().default(1),
  leastReach: z.int().default(0),
  parries: z.boolean().default(true),
  ranged: z
    .object({
      /** Hexes for each −1 to hit. */
      step: z.int(),
      accuracy: z.int(),
      magazine: z.int(),
      reload: z.enum(['standard', 'quick']).default('standard'),
      needsCocking: z.boolean().default(false),
      auto: z.object({ most: z.int(), recoil: z.int() }).optional(),
    })
    .optional(),
})

const spellSchema = z.object({
  name: z.string(),
  /** Turns of Concentrate before it can be cast. */
  turns: z.int(),
  effect: z.enum(['harm', 'heal', 'restrain', 'blast']),
  dice: z.string().default('0'),
  ignoresArmour: z.boolean().default(false),
  summary: z.string(),
})

export type Weapon = z.output<typeof weaponSchema>
export type Spell = z.output<typeof spellSchema>

export const gear = catalogue(
  z.object({
    weapons: z.array(weaponSchema),
    armour: z.array(z.object({ name: z.string(), stops: z.int(), move: z.int().default(0) })),
    spells: z.array(spellSchema),
  }),
  data,
)

export const FISTS: Weapon = {
  name: 'fists',
  icon: 'punch',
  skill: 'Brawling',
  damage: '1d6',
  reach: 1,
  leastReach: 0,
  parries: false,
}

export const SKILLS = ['Blades', 'Polearms', 'Brawling', 'Wrestling', 'Bows', 'Guns', 'Magery']
export const SPELL_STEP = 5
export const RANGE_STEPS = 5

/** In hexes. */
export const longestRange = ({ ranged, reach }: Weapon): number =>
  ranged ? ranged.step * RANGE_STEPS : reach
