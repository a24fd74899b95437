import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { isPc } from '../core/character'
import { talentField } from '../core/conditions/views'
import { DOLLARS } from '../core/currency'
import { choiceField, flagField, numberField, onSheet, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { coinFields, sectionField } from '../core/items/gear-fields'
import { RATION, rationField, supplyField } from '../core/items/supplies'
import { birthdayInWords, readBirthday, readWounds, woundsInWords } from './character/sheet-text'
import {
  baseStrength,
  rawStrength,
  setBase,
  whyNotBase,
  whyNotStrength,
} from './character/strength'
import { basicFirstShot, basicHit, inHand } from './combat/gunplay'
import { SCORES } from './creation'
import { edited, moveStrength } from './downtime/doctoring'
import { locations } from './model/tables'
import { SEVERITIES } from './model/game'
import type { BootHill, Sheet, Table } from './model/game'
import { AMMUNITION, weaponsOf } from './model/goods'

type Count = 'gunfights' | 'age'

const counted = (
  key: Count,
  label: string,
  group: string,
  aliases: string[] = [],
): Field<BootHill> =>
  numberField<BootHill>({
    key,
    label,
    group,
    aliases,
    min: 0,
    max: 9999,
    ...onSheet(key),
  })

const SCORE_NAMES = {
  strength: { label: 'Strength score', aliases: [] },
  speed: { label: 'Speed score', aliases: ['Speed', 'Spd'] },
  gun: { label: 'Gun score', aliases: ['Gun accuracy', 'Accuracy', 'Acc'] },
  throwing: { label: 'Throwing score', aliases: ['Throwing accuracy', 'Throwing'] },
  bravery: { label: 'Bravery score', aliases: ['Bravery', 'Brv'] },
}

const scores = SCORES.map(({ key }) =>
  numberField<BootHill>({
    key: `${key}Score`,
    label: SCORE_NAMES[key].label,
    aliases: SCORE_NAMES[key].aliases,
    group: 'Abilities',
    hint: 'As rolled on d100.',
    min: 1,
    max: 100,
    fractional: true,
    read: ({ sheet }) => sheet.scores[key],
    write({ sheet }, value, table) {
      edited(table, sheet, () => {
        if (key === 'strength' && value !== sheet.scores.strength) sheet.oddStrength = null
        sheet.scores[key] = value
      })
    },
  }),
)

/** Typing a finished number stores only how far it is from what the scores give. */
const readyMade = (
  key: keyof Sheet['knack'],
  label: string,
  aliases: string[],
  termsOf: (sheet: Sheet) => Term[],
): Field<BootHill> =>
  numberField<BootHill>({
    key,
    label,
    aliases,
    group: 'Weapons',
    hint: 'Unhurt, with the weapon in hand.',
    min: -999,
    max: 999,
    read: ({ sheet }) => total(termsOf(sheet)),
    write: ({ sheet }, value) => void (sheet.knack[key] += value - total(termsOf(sheet))),
  })

const abilities: Field<BootHill>[] = [
  ...scores,
  numberField<BootHill>({
    key: 'base',
    label: 'Base strength',
    aliases: ['Strength', 'Str'],
    group: 'Abilities',
    hint: 'From 8 to 20 for a player character.',
    min: 1,
    max: 999,
    read: ({ sheet }) => baseStrength(sheet),
    write(person, base, table) {
      if (base === baseStrength(person.sheet)) return
      const whyNot = isPc(person) && whyNotBase(base)
      if (whyNot) refuse(`${whyNot} “Change base strength”, on the sheet, can overrule that.`)
      edited(table, person.sheet, () => setBase(person.sheet, base))
    },
  }),
  counted('gunfights', 'Gunfights', 'Abilities', ['Experience', 'Exp']),
  counted('age', 'Age', 'Who'),
  textField<BootHill>({
    key: 'birthday',
    label: 'Birthday',
    group: 'Who',
    placeholder: 'March 14',
    hint: 'Without one, they age as the year turns.',
    read: ({ sheet }) => birthdayInWords(sheet),
    write: ({ sheet }, text, table) => void (sheet.birthday = readBirthday(text, table)),
  }),
]

const rounds = (key: keyof typeof AMMUNITION, aliases?: string[]): Field<BootHill> =>
  supplyField(AMMUNITION[key], { key, label: capitalised(key), aliases, group: 'Weapons' })

const weapons = (table: Table): Field<BootHill>[] => [
  sectionField(table, {
    key: 'weapons',
    label: 'Weapons',
    aliases: ['Weapon', 'Guns'],
    group: 'Weapons',
    placeholder: 'single action, knife',
    hint: 'The first is the one in hand.',
    holds: ({ weapon }) => weapon !== undefined,
  }),
  numberField<BootHill>({
    key: 'loaded',
    label: 'Loaded',
    isOffPaper: true,
    group: 'Weapons',
    min: 0,
    max: 99,
    appliesTo: ({ sheet }) => weaponsOf(sheet).length > 0,
    read: ({ sheet }) => weaponsOf(sheet)[0]?.state.loaded ?? 0,
    write({ sheet, name }, loaded) {
      const holds = inHand(sheet)?.holds ?? 0
      if (loaded > holds) refuse(`What ${name} has in hand holds ${holds}, not ${loaded}.`)
      const [held] = weaponsOf(sheet)
      if (held) held.state.loaded = loaded
    },
  }),
  readyMade('firstShot', 'First shot', [], basicFirstShot),
  readyMade('hit', 'Hit', ['Hit chance', 'To hit'], basicHit),
  choiceField<BootHill, Sheet['gunHand']>({
    key: 'gunHand',
    label: 'Gun hand',
    aliases: ['Hand'],
    group: 'Weapons',
    options: [
      { value: 'right', label: 'Right' },
      { value: 'left', label: 'Left' },
    ],
    ...onSheet('gunHand'),
  }),
  rounds('cartridges', ['Ammunition', 'Ammo', 'Bullets']),
  rounds('shells'),
  rounds('arrows'),
]

const flag = (key: 'isMounted' | 'isDead', label: string, group: string): Field<BootHill> =>
  flagField<BootHill>({
    key,
    label,
    group,
    ...onSheet(key),
  })

const COUNTED = [RATION, ...Object.values(AMMUNITION)]

const outfit = (table: Table): Field<BootHill>[] => [
  sectionField(table, {
    key: 'gear',
    label: 'Gear',
    aliases: ['Equipment', 'Possessions', 'Items', 'Inventory'],
    group: 'Outfit',
    placeholder: 'saddle, strongbox 60 lb',
    holds: ({ name, weapon }) => !weapon && !COUNTED.includes(name),
  }),
  ...coinFields(DOLLARS, 'Outfit'),
  rationField('Outfit'),
  talentField(table, 'Outfit'),
  { ...flag('isMounted', 'Mounted', 'Outfit'), isOffPaper: true },
]

const health: Field<BootHill>[] = [
  textField<BootHill>({
    key: 'wounds',
    long: true,
    label: 'Wounds',
    group: 'Health',
    placeholder: 'serious left leg, light head',
    entries: () => SEVERITIES.flatMap((how) => locations().map(({ name }) => `${how} ${name}`)),
    read: ({ sheet }) => woundsInWords(sheet),
    write({ sheet }, text, table) {
      const wounds = readWounds(text, sheet, table.now)
      edited(table, sheet, () => (sheet.wounds = wounds))
    },
  }),
  numberField<BootHill>({
    key: 'bruises',
    label: 'Brawl damage',
    aliases: ['Damage'],
    group: 'Health',
    min: 0,
    max: 9999,
    read: ({ sheet }) => sheet.bruises,
    write: ({ sheet }, points, table) => edited(table, sheet, () => (sheet.bruises = points)),
  }),
  numberField<BootHill>({
    key: 'current',
    label: 'Current strength',
    aliases: ['HP'],
    group: 'Health',
    hint: 'Lowering it adds brawl damage. Raising it heals.',
    min: -9999,
    max: 999,
    read: ({ sheet }) => rawStrength(sheet),
    write({ sheet }, strength, table) {
      const whyNot = whyNotStrength(sheet, strength, true)
      if (whyNot) refuse(whyNot)
      edited(table, sheet, () => moveStrength(sheet, strength))
    },
  }),
  flag('isDead', 'Dead', 'Health'),
]

/** An import writes in this order, so each number comes after all that it is worked out from. */
export const fields = (table: Table): Field<BootHill>[] => [
  ...abilities,
  ...weapons(table),
  ...outfit(table),
  ...health,
]
