import { z } from 'zod'
import { LONG_DISTANCES } from './distances'
import { changesSchema } from './sheet'
import { ATTRIBUTES, ELEMENTS } from './traits'
import type { Element } from './traits'

export const DESCRIPTORS = ['Detailed', 'Devious', 'Distant', 'Divergent', 'Duplicated'] as const
export const SPELL_ACTIONS = ['Wax', 'Wane', 'Warp', 'Witness'] as const
export const SPHERES = [...ELEMENTS, 'death', 'force', 'life', 'light', 'mind'] as const

export type Sphere = (typeof SPHERES)[number]

/** What a spell does at once, by an amount that its potency sets. */
export const IMPACTS = [
  'damage',
  'wound',
  'ep',
  'ap',
  'push',
  'gain fp',
  'lose fp',
  'lose mp',
  'prone',
] as const

/** What about the target can set a spell's TN. */
export const MEASURES = [
  'HP',
  'lost HP',
  'HP and DR',
  'FP',
  'EP',
  'load',
  'poor Charisma',
  'Damage',
  'missing MP',
] as const

export const spellSchema = z.object({
  name: z.string().min(1),
  spheres: z.array(z.enum(SPHERES)).min(1),
  descriptors: z.array(z.enum(DESCRIPTORS)).default([]),
  action: z.enum(SPELL_ACTIONS),
  /** A pair of the target's traits, one of their numbers, or a circumstance for the Judge. */
  resistedBy: z.union([
    z.object({ attribute: z.enum(ATTRIBUTES), skill: z.string() }),
    z.object({ measure: z.enum(MEASURES) }),
    z.object({ factor: z.string(), tn: z.int().default(7) }),
  ]),
  text: z.string().default(''),
  impacts: z
    .array(
      z.object({
        kind: z.enum(IMPACTS),
        /** Potency as a Damage total, potency itself, potency less Strength, or these dice. */
        amount: z.union([
          z.enum(['rolled', 'flat', 'less strength']),
          z.object({ dice: z.string() }),
        ]),
      }),
    )
    .default([]),
  /** What stays on the target. With no span it lasts until the Judge ends it. */
  lasting: z
    .object({
      /** Here "weaker" stands for the lower of the target's Strength and Speed. */
      changes: changesSchema.default({}),
      span: z.union([z.int(), z.literal('round')]).optional(),
      isBanded: z.boolean().optional(),
    })
    .optional(),
})

export type Spell = z.output<typeof spellSchema>
export type Impact = Spell['impacts'][number]

const HIGH_SPHERES: Record<Exclude<Sphere, Element>, Element[]> = {
  death: ['fate', 'air'],
  force: ['fire', 'earth'],
  life: ['earth', 'water'],
  light: ['air', 'fire'],
  mind: ['water', 'fate'],
}

const isHigh = (sphere: Sphere): sphere is keyof typeof HIGH_SPHERES => sphere in HIGH_SPHERES

type Form = Pick<Spell, 'spheres' | 'descriptors'>

export const elementsOf = ({ spheres }: Pick<Spell, 'spheres'>): Element[] => [
  ...new Set(spheres.flatMap((sphere) => (isHigh(sphere) ? HIGH_SPHERES[sphere] : [sphere]))),
]

/** Also its cost in MP. */
export const levelOf = ({ descriptors }: Form): number => 1 + descriptors.length

export const potencyOf = (spell: Form): number =>
  levelOf(spell) + (spell.spheres.some(isHigh) ? 1 : 2)

const ONSETS = [
  { name: 'an Interval', intervals: 1 },
  { name: 'a day', intervals: 4 },
  { name: 'a week', intervals: 28 },
  { name: 'a cycle', intervals: 240 },
  { name: 'a year', intervals: 1440 },
]

/** Undefined for a Distant spell, whose range has only a name. Touch is one step. */
export const stepsOf = (spell: Form): number | undefined =>
  spell.descriptors.includes('Distant') ? undefined : Math.max(1, 24 - 4 * levelOf(spell))

export function rangeOf(spell: Form): string {
  const steps = stepsOf(spell)
  if (steps === undefined) return LONG_DISTANCES[levelOf(spell) - 2]?.name ?? ''
  return steps === 1 ? 'touch' : `${steps} steps`
}

export const targetsOf = (spell: Form): number =>
  spell.descriptors.includes('Duplicated') ? levelOf(spell) ** levelOf(spell) : 1

export const onsetOf = (spell: Form): (typeof ONSETS)[number] | undefined =>
  spell.descriptors.includes('Devious') ? ONSETS[levelOf(spell) - 2] : undefined
