import { z } from 'zod'
import data from '@resources/bind/judge/region.json'
import { catalogue } from '../../core/catalogue'
import type { Procedure } from '../../core/procedure'
import { filledIn } from './dice'

/** With the parts that it lends to a name. */
const feature = z.object({
  text: z.string(),
  name: z.string().default(''),
  ending: z.string().default(''),
})

export type Feature = z.output<typeof feature>

const lair = z.object({
  name: z.string(),
  icon: z.string(),
  text: z.string(),
  features: z.array(z.string()),
})

export type Lair = z.output<typeof lair>

/** Towns run from 7 to 16, lairs from 1 to 6, and the rest from 2 to 12. */
export const regionTables = catalogue(
  z.object({
    baileys: z.array(feature),
    dwarves: z.array(feature),
    elves: z.array(feature),
    gnolls: z.array(feature),
    towns: z.array(feature),
    gnomeRulers: z.array(z.string()),
    lairs: z.record(z.string(), lair),
  }),
  data,
)

/** By 1D6 + the point's number, from 2. */
export const DWELLERS = [
  ...['dragon', 'humans', 'humans', 'humans', 'dwarves', 'humans', 'elves', 'bandits'],
  ...['gnomes', 'gnolls', 'ogre', 'dryad', 'hag', 'lich', 'humans'],
]

export const featuresAt = (column: Feature[], sums: number[], first = 2): Feature[] =>
  sums.flatMap((sum) => column[sum - first] ?? [])

/** An opening, and a list with its numbers rolled. */
export function pageOf(opening: string, features: (Feature | string)[]): Procedure<string> {
  const lines = features.map((it) => `- ${typeof it === 'string' ? it : it.text}.`)
  return filledIn(`${opening}\n\n${lines.join('\n')}`)
}
