/** The weapons, armour and spells that can be learned. */
import { z } from 'zod'
import data from '@resources/skirmish/lore.json'
import { signed } from '@shared/words'
import { diceSchema, entryShape } from '../../core/content'
import type { Entry } from '../../core/content'
import { effectRules } from '../../core/effects'
import { amountSchema, bonusSchema, labelled } from '../../core/entry-form'
import { goods } from '../../core/gear'
import type * as items from '../../core/item'
import { followName, spellKind } from '../../core/spells'
import type { Table } from '../../core/table'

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

/** Each with the narrowest gap that it fits through, in metres. */
export const SIZES = {
  S: { label: 'Small', gap: 0.5 },
  M: { label: 'Medium', gap: 1 },
  L: { label: 'Large', gap: 2 },
}

export type Size = keyof typeof SIZES

export const ALL_SIZES = Object.keys(SIZES) as Size[]

const lesson = {
  cost: amountSchema('Points to learn', 0, 'At 0, anyone can use it.'),
  needs: labelled(z.array(z.string()).default([]), 'Needs', {
    hint: 'Any one of these is enough.',
  }),
}

const weaponSchema = z.object({
  accuracy: bonusSchema('Accuracy'),
  damage: diceSchema('Damage', '1d4'),
  speed: bonusSchema('Speed'),
  reach: amountSchema('Reach', 2, 'In metres.'),
})

const slotsSchema = z
  .string()
  .toUpperCase()
  .regex(/^[A-H]*$/, 'they are letters from A to H')

const traits = {
  slots: labelled(slotsSchema.optional(), 'Wear slots', {
    hint: 'A body, B shield, C legs, D shoulders, E arms, F feet, G weapon hand, H head. Left empty, G for a weapon and A for armour.',
  }),
  size: labelled(z.enum(ALL_SIZES).optional(), 'Size', {
    placeholder: 'any',
    hint: 'S, M or L. Left empty, it fits whoever first has it.',
  }),
  ...lesson,
  weapon: labelled(weaponSchema.optional(), 'Weapon'),
  armour: labelled(
    z.object({ dodge: bonusSchema('Dodge'), absorbs: amountSchema('Absorbs', 0) }).optional(),
    'Armour',
  ),
}

const spellSchema = z.object({
  ...entryShape,
  mana: amountSchema('Mana', 2),
  effect: labelled(z.enum(['harm', 'burst', 'heal', 'ward']).default('harm'), 'Effect'),
  dice: diceSchema('Dice', '1d6'),
  ...lesson,
})

/** Its `place` is "worn" or "carried". */
export type Item = items.Item<typeof traits, never>
export type Kit = items.ItemEntry<typeof traits>
export type Weapon = z.output<typeof weaponSchema> & { name: string }
export type Spell = z.output<typeof spellSchema>
export type Lesson = Pick<Spell, 'name' | 'cost' | 'needs'> & { school: School }

export const isKit = ({ weapon, armour }: Item | Kit): boolean => Boolean(weapon ?? armour)

export const slotLetters = ({ slots, weapon, armour }: Item | Kit): string =>
  slots ?? (weapon ? 'G' : armour ? 'A' : '')

export const wordKit = ({ weapon, armour }: Item | Kit): string =>
  [
    weapon &&
      `${weapon.damage}, accuracy ${signed(weapon.accuracy)}, speed ${signed(weapon.speed)}, reach ${weapon.reach} m`,
    armour && `dodge ${signed(armour.dodge)}, absorbs ${armour.absorbs}`,
  ]
    .filter(Boolean)
    .join('; ')

export const wordSpell = ({ effect, dice }: Spell): string =>
  ({
    harm: `${dice} damage`,
    burst: `${dice} damage within ${BURST_RADIUS_M} m`,
    heal: `heals ${dice}`,
    ward: `+${WARD.dodge} dodge for ${WARD.rounds} rounds`,
  })[effect]

export const effects = effectRules({
  modifiable: ['Accuracy', 'Dodge', 'Damage', 'Armour', 'Movement'].map((label) => ({
    value: label.toLowerCase(),
    label,
  })),
  conditions: [
    { name: 'Prone', changes: { accuracy: -20, dodge: -10, movement: -6 }, lasts: 'fight' },
    { name: 'Blinded', changes: { accuracy: -30, dodge: -10 }, lasts: 'rounds', span: 3 },
    { name: 'Poisoned', changes: { accuracy: -10 }, lasts: 'hours' },
    { name: 'Blessed', changes: { accuracy: 10 }, lasts: 'rounds', span: 5 },
  ],
})

const things = goods({
  currency: {
    coins: [
      { key: 'gp', label: 'Gold', worth: 100 },
      { key: 'sp', label: 'Silver', worth: 10 },
      { key: 'cp', label: 'Copper', worth: 1 },
    ],
  },
  modifiable: effects.modifiable,
  usualWeight: 0,
  traits,
  data: () => data.items,
  derived: (thing) => [
    { label: '', text: wordKit(thing) },
    { label: 'Size', text: thing.size ?? '' },
  ],
})

type Learner = items.Belongings<Item> & { learned?: string[] }

function followLesson(learner: Learner, before: Entry, after?: Entry): void {
  learner.learned &&= followName(learner.learned, before, after)
}

export const kit: typeof things = {
  ...things,
  items: {
    ...things.items,
    follow(holder, before, after) {
      things.items.follow?.(holder, before, after)
      if (after) followLesson(holder, before, after)
    },
  },
}

export const spells = spellKind<Spell, Learner>({
  schema: spellSchema,
  data: () => data.spells,
  derived: (spell) => [{ label: '', text: `${spell.mana} mana: ${wordSpell(spell)}` }],
  follow: followLesson,
})

type Library = Pick<Table, 'content'>

export function lessonsIn(table: Library, school: School): Lesson[] {
  const entries =
    school === 'spell'
      ? table.content(spells).all
      : table
          .content(kit.items)
          .all.filter((each) => each.cost > 0 && (each.weapon ? 'weapon' : 'armour') === school)
  return entries.map(({ name, cost, needs }) => ({ name, cost, needs, school }))
}

export const allLessons = (table: Library): Lesson[] =>
  SCHOOLS.flatMap((school) => lessonsIn(table, school))

export const DRAUGHT = 'healing draught'

export const UNARMED: Weapon = {
  name: 'fists',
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
