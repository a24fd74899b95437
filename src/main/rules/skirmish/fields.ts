import { capitalised } from '@shared/words'
import { isPc } from '../core/character'
import { talentField } from '../core/conditions/views'
import { choiceField, flagField, numberField, onSheet } from '../core/fields'
import type { Field } from '../core/fields'
import { meansFullValue } from '../core/full-value'
import { MOST_XP } from './character/advancement'
import {
  classOf,
  fullHp,
  fullMana,
  grown,
  hp,
  levelOf,
  mana,
  movement,
  points,
} from './character/numbers'
import { gearFields, learnedField, slotsField } from './gear-fields'
import { ALL_SIZES, SCHOOLS, SIZES } from './model/catalogue'
import type { Size } from './model/catalogue'
import type { Sheet, Skirmish, Table } from './model/game'
import { HIGHEST_LEVEL, xpToEnd } from './model/progressions'

type Shown = Pick<
  Field<Skirmish>,
  'key' | 'label' | 'aliases' | 'group' | 'hint' | 'appliesTo' | 'isOnPanel'
>
type Limited = Shown & { min: number; max: number; fractional?: boolean }

/** The number is the final one, so writing it moves the base by the difference. */
const onBase = (
  base: keyof Sheet['base'],
  value: (sheet: Sheet) => number,
  shown: Limited,
): Field<Skirmish> =>
  numberField<Skirmish>({
    ...shown,
    read: ({ sheet }) => value(sheet),
    write: ({ sheet }, wanted) => void (sheet.base[base] += wanted - value(sheet)),
  })

const POOLS = {
  hp: { lost: 'wounds', full: fullHp, left: hp },
  mana: { lost: 'manaSpent', full: fullMana, left: mana },
} as const

function whatIsLeft(table: Table, pool: keyof typeof POOLS, shown: Limited): Field<Skirmish> {
  const { lost, full, left } = POOLS[pool]
  return numberField<Skirmish>({
    ...shown,
    read: ({ sheet }) => left(table, sheet),
    write(creature, value) {
      const { sheet } = creature
      if (meansFullValue(creature, value, { full: full(table, sheet), lost: sheet[lost] })) {
        sheet.base[pool] += value - grown(table, sheet, pool)
      }
      sheet[lost] = Math.max(0, full(table, sheet) - Math.max(0, value))
    },
  })
}

const stored = (key: 'xp' | 'worth', shown: Omit<Limited, 'key'>): Field<Skirmish> =>
  numberField<Skirmish>({
    ...shown,
    key,
    ...onSheet(key),
  })

const oneOf = (
  key: 'className' | 'species',
  entries: { name: string }[],
  shown: Omit<Shown, 'group'>,
): Field<Skirmish> =>
  choiceField<Skirmish>({
    ...shown,
    group: 'Career',
    options: [
      { value: 'none', label: 'None' },
      ...entries.map(({ name }) => ({ value: name, label: name })),
    ],
    read: ({ sheet }) => sheet[key] || 'none',
    write: ({ sheet }, name) => void (sheet[key] = name === 'none' ? '' : name),
  })

const careerFields = (table: Table): Field<Skirmish>[] => [
  oneOf('species', table.memory.species, { key: 'species', label: 'Species', aliases: ['Race'] }),
  oneOf('className', table.memory.classes, { key: 'class', label: 'Class' }),
  numberField<Skirmish>({
    key: 'level',
    label: 'Level',
    aliases: ['Lvl'],
    group: 'Career',
    hint: 'Levels added here take an average roll for hit points',
    min: 1,
    max: HIGHEST_LEVEL,
    appliesTo: ({ sheet }) => sheet.className !== '',
    read: ({ sheet }) => levelOf(sheet),
    write({ sheet }, level) {
      const gains = classOf(table, sheet)?.gains
      const average = (index: number): number => (gains?.hp ?? 2) / 2 + (index % 2)
      sheet.hpRolls = Array.from(
        { length: level - 1 },
        (_, index) => sheet.hpRolls[index] ?? average(index),
      )
      if (gains) sheet.xp = Math.max(sheet.xp, xpToEnd(gains, level - 1))
    },
  }),
  stored('xp', {
    label: 'XP',
    aliases: ['Experience'],
    group: 'Career',
    min: 0,
    max: MOST_XP,
    appliesTo: isPc,
  }),
  stored('worth', {
    label: 'XP value',
    aliases: ['Worth'],
    group: 'Career',
    hint: 'For beating it',
    min: 0,
    max: 1e8,
    appliesTo: (each) => !isPc(each),
  }),
  flagField<Skirmish>({
    key: 'automatic',
    label: 'Declares for itself',
    isOffPaper: true,
    aliases: ['AI'],
    group: 'Career',
    appliesTo: isPc,
    ...onSheet('isAutomatic'),
  }),
]

const STAT = { group: 'Attributes', min: 0, max: 9999 }

const attributeFields = (table: Table): Field<Skirmish>[] => [
  onBase('hp', (sheet) => grown(table, sheet, 'hp'), {
    ...STAT,
    key: 'fhp',
    label: 'Full HP',
    aliases: ['Max HP', 'Full health points'],
    min: 1,
  }),
  whatIsLeft(table, 'hp', {
    ...STAT,
    key: 'hp',
    label: 'HP',
    aliases: ['Health', 'Health points', 'Hit points'],
    min: -STAT.max,
  }),
  onBase('mana', (sheet) => grown(table, sheet, 'mana'), {
    ...STAT,
    key: 'fullMana',
    label: 'Full mana',
    aliases: ['Max mana'],
  }),
  whatIsLeft(table, 'mana', { ...STAT, key: 'mana', label: 'Mana', aliases: ['MP'] }),
  onBase('accuracy', (sheet) => grown(table, sheet, 'accuracy'), {
    ...STAT,
    key: 'acc',
    label: 'Accuracy',
    hint: 'Percent, before the weapon',
  }),
  onBase('dodge', (sheet) => grown(table, sheet, 'dodge'), {
    ...STAT,
    key: 'db',
    label: 'Dodge',
    aliases: ['Dodge base'],
    hint: 'Percent, before armour',
  }),
  onBase('absorb', (sheet) => sheet.base.absorb, {
    ...STAT,
    key: 'ab',
    label: 'Absorb',
    aliases: ['Absorb base'],
    hint: 'Percent of each blow',
    max: 100,
  }),
  onBase('movement', (sheet) => movement(table, sheet), {
    ...STAT,
    key: 'mv',
    label: 'Movement',
    aliases: ['Move'],
    hint: 'Metres a round',
  }),
  choiceField<Skirmish, Size>({
    key: 'sz',
    label: 'Size',
    group: STAT.group,
    options: ALL_SIZES.map((value) => ({ value, label: SIZES[value].label })),
    read: ({ sheet }) => sheet.size,
    write(creature, size) {
      const { sheet } = creature
      if (size === sheet.size) return
      for (const item of sheet.gear) if (item.size === sheet.size) item.size = size
      sheet.size = size
      creature.size = Math.ceil(SIZES[size].gap)
    },
  }),
  slotsField,
]

/** In the order that an import needs: causes first, then the final numbers that rest on them. */
export const fields = (table: Table): Field<Skirmish>[] => [
  ...careerFields(table),
  ...attributeFields(table),
  ...gearFields(table),
  talentField(table, 'Learning'),
  learnedField,
  ...SCHOOLS.map((school) =>
    onBase(school, (sheet) => points(table, sheet, school), {
      key: `${school}Points`,
      label: `${capitalised(school)} points`,
      aliases: school === 'armour' ? ['Armor points'] : [],
      group: 'Learning',
      isOnPanel: true,
      min: -9999,
      max: 9999,
      appliesTo: isPc,
    }),
  ),
]
