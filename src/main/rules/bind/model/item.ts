import { z } from 'zod'
import data from '@resources/bind/gear.json'
import markets from '@resources/bind/markets.json'
import type { Stat } from '@shared/blocks'
import { signed } from '@shared/words'
import type { Currency } from '../../core/currency'
import { amountSchema, bonusSchema, labelled } from '../../core/entry-form'
import { goods } from '../../core/gear'
import { SLACK, weightText } from '../../core/item'
import type * as items from '../../core/item'
import { damageDice } from './damage-dice'
import { MODIFIABLE } from './modifiers'
import { SKILLS, traitName } from './traits'

export const SILVER = 100

export const currency: Currency = {
  coins: [
    { key: 'gp', label: 'Gold', worth: 10 * SILVER, isRare: true },
    { key: 'sp', label: 'Silver', worth: SILVER },
    { key: 'cp', label: 'Copper', worth: 1 },
  ],
}

const weapon = z.object({
  attack: bonusSchema('Attack'),
  damage: bonusSchema('Damage'),
  isShield: labelled(z.boolean().optional(), 'Shield'),
  breaksAt: labelled(z.int().min(1).optional(), 'Breaks on dealing'),
  isBalancedToThrow: labelled(z.boolean().optional(), 'Balanced to throw'),
})

const missile = z.object({
  ap: amountSchema('AP to shoot', 1),
  attack: bonusSchema('To hit'),
  damage: bonusSchema('Shot Damage'),
  minStrength: bonusSchema('Least Strength', -9),
  ammunition: labelled(z.string().optional(), 'Ammunition', {
    placeholder: 'arrow',
    hint: 'Without any, it is itself thrown.',
  }),
  loading: labelled(z.enum(['nock', 'crank', 'powder']).default('nock'), 'Loading'),
})

const aids = z.object({
  skill: labelled(z.enum(SKILLS).default('crafts'), 'Helps with'),
  bonus: bonusSchema('Tool bonus', 1),
})

const talisman = z.object({
  level: amountSchema('Level', 1),
  spell: labelled(z.string().optional(), 'Spell'),
  trigger: labelled(z.string().optional(), 'Trigger'),
})

const traits = {
  weapon: labelled(weapon.optional(), 'Weapon'),
  missile: labelled(missile.optional(), 'Missile'),
  armour: labelled(
    z.object({ dr: amountSchema('DR', 0), covering: amountSchema('Covering', 3) }).optional(),
    'Armour',
  ),
  aids: labelled(aids.optional(), 'Tool'),
  talisman: labelled(talisman.optional(), 'Talisman'),
  /** The moment at which it spoils. */
  rotsAt: z.int().optional(),
  bears: labelled(z.int().min(1).optional(), 'Bears as a cart'),
  /** The bestiary entry that joins the troupe when it is bought. */
  animal: z.string().optional(),
}

/** Its `place` is "worn", "arms", "hand" or "carried". */
export type Item = items.Item<typeof traits, never>
export type ItemEntry = items.ItemEntry<typeof traits>

export const isHeld = ({ place }: Item): boolean => place === 'arms' || place === 'hand'

/** Tiny things weigh nothing up to fifty, and then a hundredth each. */
export const tinyWeight = (amount: number): number => (amount > 50 ? Math.ceil(amount / 100) : 0)

export const stackWeight = ({ weight, count }: Pick<Item, 'weight' | 'count'>): number =>
  weight === 0 ? tinyWeight(count) : Math.ceil(weight * count - SLACK)

/** A weapon's Weight, and never less than 1. */
export const apCost = (weapon?: Pick<Item, 'weight'>): number =>
  Math.max(1, Math.ceil(weapon?.weight ?? 0))

function derived(thing: Item | ItemEntry): Stat[] {
  const { weapon, missile, armour, aids, talisman, bears } = thing
  const stats = [
    weapon && { label: 'Attack', text: signed(weapon.attack) },
    weapon && { label: 'Damage', text: `${signed(weapon.damage)} for ${apCost(thing)} AP` },
    missile && { label: 'To hit', text: signed(missile.attack) },
    missile && { label: 'Shot', text: `${damageDice(missile.damage)} for ${missile.ap} AP` },
    armour && { label: 'DR', text: `${armour.dr}` },
    armour && { label: 'Covering', text: `${armour.covering}` },
    bears !== undefined && { label: 'Bears', text: `${bears}` },
    aids && { label: traitName(aids.skill), text: signed(aids.bonus) },
    talisman && { label: 'Level', text: `${talisman.level}` },
    talisman && { label: 'Trigger', text: talisman.trigger ?? '' },
  ]
  return stats.flatMap((stat) => stat || [])
}

export const bindGoods = goods({
  currency,
  modifiable: MODIFIABLE,
  usualWeight: 1,
  traits,
  derived,
  data: () => data,
  shops: () => markets,
  weighs: (weight, count) => ({
    label: 'Weight',
    text: count === 1 ? weightText(weight) : `${stackWeight({ weight, count })}`,
  }),
})
