import { z } from 'zod'
import { count } from '@shared/words'

/** Something that can be owned. Each stack keeps its own numbers, so real items can vary. */
export const kindSchema = z.object({
  name: z.string().min(1),
  plural: z.string().optional(),
  icon: z.string().default('swap-bag'),
  /** Of one. Tiny items have 0. */
  weight: z.number().min(0).default(1),
  weapon: z
    .object({
      attack: z.int(),
      damage: z.int(),
      isShield: z.boolean().optional(),
      isBalancedToThrow: z.boolean().optional(),
    })
    .optional(),
  missile: z
    .object({
      ap: z.int(),
      attack: z.int(),
      damage: z.int(),
      minStrength: z.int().default(-9),
      /** What it shoots. Without any, it is itself thrown. */
      ammunition: z.string().optional(),
      loading: z.enum(['nock', 'crank', 'powder']).default('nock'),
    })
    .optional(),
  armour: z.object({ dr: z.int(), covering: z.int() }).optional(),
  /** A tool's bonus to a Skill. */
  aids: z.object({ skill: z.string(), bonus: z.int() }).optional(),
})

export const itemSchema = kindSchema.extend({
  count: z.int().min(1).default(1),
  /** Where one of the stack is. The rest are carried. */
  place: z.enum(['carried', 'worn', 'arms', 'hand']).default('carried'),
})

export type ItemKind = z.output<typeof kindSchema>
export type Item = z.output<typeof itemSchema>

export const isHeld = ({ place }: Item): boolean => place === 'arms' || place === 'hand'

export const pluralOf = ({ name, plural }: ItemKind): string => plural ?? `${name}s`

/** "longsword", "3 torches". */
export const itemName = (item: ItemKind, amount: number): string =>
  amount === 1 ? item.name : count(amount, item.name, pluralOf(item))

/** Tiny things weigh nothing up to fifty, and then a hundredth each. */
export const tinyWeight = (amount: number): number => (amount > 50 ? Math.ceil(amount / 100) : 0)

/** Thirds are stored as decimals, so a hair's breadth over a whole slot is forgiven. */
const SLACK = 1e-6

export const stackWeight = ({ weight, count: amount }: Item): number =>
  weight === 0 ? tinyWeight(amount) : Math.ceil(weight * amount - SLACK)

/** "2", "1/3". */
export function weightText(weight: number): string {
  const share = Math.round(1 / weight)
  return weight < 1 && Math.abs(share * weight - 1) < SLACK ? `1/${share}` : `${weight}`
}
