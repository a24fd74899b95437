import { z } from 'zod'
import data from '@resources/tactics/gear.json'
import { capitalised, count, listed, signed } from '@shared/words'
import { diceSchema, entryShape } from '../../core/content'
import { DOLLARS } from '../../core/currency'
import { effectRules } from '../../core/effects'
import { amountSchema, bonusSchema, labelled } from '../../core/entry-form'
import { goods } from '../../core/gear'
import type * as items from '../../core/item'
import { followName, spellKind } from '../../core/spells'

export const SKILLS = ['Blades', 'Polearms', 'Brawling', 'Wrestling', 'Bows', 'Guns', 'Magery']

const auto = z.object({
  most: amountSchema('Longest burst', 6),
  recoil: labelled(z.int().min(1).max(99).default(2), 'Recoil'),
})

const ranged = z.object({
  step: labelled(z.int().min(1).max(999).default(4), 'Range step', {
    hint: 'Hexes for each −1 to hit.',
  }),
  accuracy: bonusSchema('Accuracy'),
  magazine: labelled(z.int().min(1).max(999).default(1), 'Magazine'),
  reload: labelled(z.enum(['standard', 'quick']).default('standard'), 'Reload'),
  needsCocking: labelled(z.boolean().default(false), 'Cocked between shots'),
  auto: labelled(auto.optional(), 'Automatic'),
})

const weaponSchema = z.object({
  skill: labelled(z.string().min(1).default('Blades'), 'Skill', {
    hint: `${listed(SKILLS, 'or')}, or one of your own.`,
  }),
  damage: diceSchema('Damage', '2d6'),
  reach: amountSchema('Reach', 1, 'A ranged weapon counts as reach 1 against a Disarm.'),
  leastReach: amountSchema('Least reach', 0),
  parries: labelled(z.boolean().default(true), 'Parries'),
  ranged: labelled(ranged.optional(), 'Ranged'),
})

const traits = {
  weapon: labelled(weaponSchema.optional(), 'Weapon'),
  armour: labelled(
    z.object({ stops: amountSchema('Stops', 1), move: bonusSchema('Move') }).optional(),
    'Armour',
  ),
}

const armState = z.object({
  /** Shots gone from its magazine. */
  fired: z.int().default(0),
  isUncocked: z.boolean().default(false),
  /** The hex that a Disarm sent it to, if there is a map. */
  fellAt: z.object({ q: z.number(), r: z.number() }).optional(),
})

const spellSchema = z.object({
  ...entryShape,
  turns: amountSchema('Turns to charge', 0, 'Of Concentrate, before it can be cast.'),
  effect: labelled(z.enum(['harm', 'heal', 'restrain', 'blast']).default('harm'), 'Effect'),
  dice: diceSchema('Dice', '0'),
  ignoresArmour: labelled(z.boolean().default(false), 'Ignores armour'),
})

/** Its `place` is "hand", "worn", "dropped" or "carried". */
export type Item = items.Item<typeof traits, z.output<typeof armState>>

export type Arm = Item & Required<Pick<Item, 'weapon' | 'state'>>

/** What a figure strikes with. Fists and fangs have no `arm`. */
export type Weapon = z.output<typeof weaponSchema> & { name: string; icon: string; arm?: Arm }

export type Spell = z.output<typeof spellSchema>

export const effects = effectRules({
  modifiable: [
    { value: 'hit', label: 'To hit' },
    ...['Defence', 'Damage', 'Armour', 'Move', 'AGI', 'INT'].map((label) => ({
      value: label.toLowerCase(),
      label,
    })),
  ],
  conditions: [
    { name: 'Blinded', changes: { hit: -6, defence: -4 }, lasts: 'rounds', span: 3 },
    { name: 'Stunned', changes: { hit: -4, defence: -4 }, lasts: 'rounds', span: 2 },
    { name: 'Poisoned', changes: { hit: -2, move: -1 }, lasts: 'hours' },
  ],
})

export const kit = goods({
  currency: DOLLARS,
  modifiable: effects.modifiable,
  usualWeight: 0,
  traits,
  state: { schema: armState, of: ({ weapon }) => weapon && armState.parse({}) },
  data: () => data.items,
  derived: ({ weapon, armour }) => [
    { label: weapon?.skill ?? '', text: weapon ? wordWeapon(weapon) : '' },
    { label: 'Stops', text: armour ? `${armour.stops}` : '' },
    { label: 'Move', text: armour?.move ? signed(armour.move) : '' },
  ],
})

export const wordSpell = ({ effect, dice, ignoresArmour }: Spell): string =>
  ({
    harm: `${dice} damage${ignoresArmour ? ' that ignores armour' : ''}`,
    heal: `heals ${dice}, once per target until their next fight or sleep`,
    restrain: 'restrains the target',
    blast: `${dice} damage to a hex and its neighbours${ignoresArmour ? ', ignoring armour' : ''}`,
  })[effect]

export const spells = spellKind<Spell, { spells: string[] }>({
  schema: spellSchema,
  data: () => data.spells,
  derived: (spell) => [
    { label: '', text: capitalised(wordSpell(spell)) },
    { label: '', text: spell.turns ? `${count(spell.turns, 'turn')} to charge` : 'cast at once' },
  ],
  follow: (sheet, before, after) => void (sheet.spells = followName(sheet.spells, before, after)),
})

export const FISTS: Weapon = {
  name: 'fists',
  icon: 'punch',
  skill: 'Brawling',
  damage: '1d6',
  reach: 1,
  leastReach: 0,
  parries: false,
}

export const SPELL_STEP = 5
export const RANGE_STEPS = 5

/** In hexes. */
export const longestRange = ({ ranged, reach }: z.output<typeof weaponSchema>): number =>
  ranged ? ranged.step * RANGE_STEPS : reach

export function wordWeapon(weapon: z.output<typeof weaponSchema>): string {
  const { damage, reach, ranged, parries, leastReach } = weapon
  const notes = ranged
    ? [
        `range ${ranged.step}/${longestRange(weapon)}`,
        `Aim ${signed(ranged.accuracy)}`,
        ranged.auto && `auto ${ranged.auto.most}, recoil ${ranged.auto.recoil}`,
        ranged.needsCocking && 'cocked between shots',
      ]
    : [`reach ${leastReach ? `${leastReach}–` : ''}${reach}`, !parries && 'no Parry']
  return [damage.replace('-', '−'), ...notes].filter(Boolean).join(', ')
}
