import { z } from 'zod'
import { capitalised, listed } from '@shared/words'
import { entryShape } from '../../core/content'
import { labelled } from '../../core/entry-form'
import { changesField, changesSchema } from '../../core/modifiers'
import { LONG_DISTANCES } from './distances'
import { MODIFIABLE } from './modifiers'
import { AMOUNTS, IMPACTS, impactsText, MEASURES, resistanceText, spanText } from './spell-text'
import { ATTRIBUTES, ELEMENTS } from './traits'
import type { Element } from './traits'

export const DESCRIPTORS = ['Detailed', 'Devious', 'Distant', 'Divergent', 'Duplicated'] as const
export const SPELL_ACTIONS = ['Wax', 'Wane', 'Warp', 'Witness'] as const
export const SPHERES = [...ELEMENTS, 'death', 'force', 'life', 'light', 'mind'] as const

export type Sphere = (typeof SPHERES)[number]

const lasting = z.object({
  changes: changesField(changesSchema.default({}), [
    ...MODIFIABLE,
    { value: 'weaker', label: 'Lower of Strength and Speed' },
  ]),
  span: labelled(z.union([z.int(), z.literal('round')]).optional(), 'Intervals', {
    hint: 'Or “round”. With none, it lasts until the Judge ends it.',
    text: spanText,
  }),
  isBanded: labelled(z.boolean().optional(), 'Bands with the Attribute'),
})

export const spellSchema = z.object({
  ...entryShape,
  spheres: labelled(z.array(z.enum(SPHERES)).min(1).default(['air']), 'Spheres', {
    hint: `${listed(SPHERES.map(capitalised), 'or')}. A Divergent spell has two.`,
  }),
  action: labelled(z.enum(SPELL_ACTIONS).default('Wax'), 'Action'),
  descriptors: labelled(z.array(z.enum(DESCRIPTORS)).default([]), 'Descriptors', {
    placeholder: 'Detailed, Distant',
    hint: `Any of ${listed(DESCRIPTORS)}. Each adds a level.`,
  }),
  resistedBy: labelled(
    z
      .union([
        z.object({ attribute: z.enum(ATTRIBUTES), skill: z.string() }),
        z.object({ measure: z.enum(MEASURES) }),
        z.object({ factor: z.string(), tn: z.int().default(7) }),
      ])
      .default({ factor: 'the circumstances', tn: 7 }),
    'Resisted by',
    {
      hint: '“Speed + Athletics”, a number of the target’s such as “HP”, or “wind, TN 9”.',
      text: resistanceText,
    },
  ),
  impacts: labelled(
    z
      .array(
        z.object({
          kind: z.enum(IMPACTS),
          /** Potency as a Damage total, potency itself, potency less Strength, or these dice. */
          amount: z.union([z.enum(AMOUNTS), z.object({ dice: z.string() })]),
        }),
      )
      .default([]),
    'Its potency gives',
    {
      placeholder: 'damage, push',
      hint: `Any of ${listed(IMPACTS)}. Dice may follow: “wound 1D6”.`,
      text: impactsText,
    },
  ),
  lasting: labelled(lasting.optional(), 'A lasting effect'),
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
