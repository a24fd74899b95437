/** The weapons, armour and spells that can be learned. */
import { z } from 'zod'
import data from '@resources/skirmish/lore.json'
import { catalogue, lazy } from '../../core/catalogue'

export const SLOTS = {
  A: 'Body',
  B: 'Shield',
  C: 'Legs',
  D: 'Shoulders',
  E: 'Arms',
  F: 'Feet',
  G: 'Weapon hand',
  H: 'Head',
}

export type Slot = keyof typeof SLOTS

export const ALL_SLOTS = Object.keys(SLOTS) as Slot[]

/** Each has its own skill points. */
export const SCHOOLS = ['weapon', 'armour', 'spell'] as const

export type School = (typeof SCHOOLS)[number]

const lesson = {
  name: z.string(),
  cost: z.int(),
  /** Any one of these is enough. */
  needs: z.array(z.string()).default([]),
}

const weaponSchema = z.object({
  ...lesson,
  school: z.literal('weapon').default('weapon'),
  slots: z.string(),
  accuracy: z.int(),
  damage: z.string(),
  speed: z.int(),
  /** In metres. */
  reach: z.int(),
})

const armourSchema = z.object({
  ...lesson,
  school: z.literal('armour').default('armour'),
  slots: z.string(),
  dodge: z.int(),
  absorbs: z.int(),
})

const spellSchema = z.object({
  ...lesson,
  school: z.literal('spell').default('spell'),
  mana: z.int(),
  effect: z.enum(['harm', 'burst', 'heal', 'ward']),
  dice: z.string().default('0'),
})

export type Weapon = z.output<typeof weaponSchema>
export type Armour = z.output<typeof armourSchema>
export type Spell = z.output<typeof spellSchema>
export type Kit = Weapon | Armour
export type Lesson = Kit | Spell

export const lore = catalogue(
  z.object({
    weapon: z.array(weaponSchema),
    armour: z.array(armourSchema),
    spell: z.array(spellSchema),
  }),
  data,
)

export const allKit = lazy((): Kit[] => [...lore().weapon, ...lore().armour])
export const allLessons = lazy((): Lesson[] => [...allKit(), ...lore().spell])

const kitByName = lazy(() => new Map(allKit().map((kit) => [kit.name, kit])))

export const kitNamed = (name: string): Kit | undefined => kitByName().get(name)

export const UNARMED: Weapon = {
  name: 'fists',
  school: 'weapon',
  cost: 0,
  needs: [],
  slots: '',
  accuracy: 0,
  damage: '1d2',
  speed: 2,
  reach: 2,
}

export const SPELL_RANGE_M = 20
export const SPELL_ACCURACY = 20
export const BURST_RADIUS_M = 3
export const WARD = { dodge: 15, rounds: 3 }
export const DEFEND_DODGE = 20
export const DRAUGHT_DICE = '2d4'
