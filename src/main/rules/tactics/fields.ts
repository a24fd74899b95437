import { refuse } from '@shared/refusal'
import { capitalised, count, folded, readNumber } from '@shared/words'
import { choiceField, flagField, numberField, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { entryNamed } from '../core/list-text'
import { readList } from '../core/read-list'
import { readNaturalAttack, wordNaturalAttack } from '../core/natural-attack'
import { STANCES } from './game'
import type { Sheet, Stance, Tactics } from './game'
import { gear, SKILLS } from './gear'
import { armNamed, hp, inHand, isOut, maxHp, shotsLeft } from './numbers'

const MOST_SKILL = 30

type NumberKey = 'agi' | 'int' | 'con' | 'move' | 'hide' | 'rations'

const plain = (
  key: NumberKey,
  label: string,
  group: string,
  max: number,
  aliases: string[],
): Field<Tactics> =>
  numberField<Tactics>({
    key,
    label,
    group,
    aliases,
    min: 0,
    max,
    fractional: key === 'rations',
    read: ({ sheet }) => sheet[key],
    write: ({ sheet }, value) => void (sheet[key] = value),
  })

const skillsBut = (sheet: Sheet, isDropped: (name: string) => boolean): Sheet['skills'] =>
  Object.fromEntries(Object.entries(sheet.skills).filter(([name]) => !isDropped(name)))

const skill = (name: string): Field<Tactics> =>
  numberField<Tactics>({
    key: folded(name),
    label: name,
    group: 'Skills',
    hint: '0 is untrained',
    min: 0,
    max: MOST_SKILL,
    read: ({ sheet }) => sheet.skills[name] ?? 0,
    write({ sheet }, level) {
      if (level > 0) sheet.skills[name] = level
      else sheet.skills = skillsBut(sheet, (each) => each === name)
    },
  })

function readSkill(entry: string): [string, number] | undefined {
  const [, words = '', digits = ''] = /^(\p{L}.*?)[\s:=-]*(\d+)$/u.exec(entry) ?? []
  const level = readNumber(digits)
  if (!level || level > MOST_SKILL) return undefined
  return [SKILLS.find((name) => folded(name) === folded(words)) ?? capitalised(words), level]
}

const gearFields = (): Field<Tactics>[] => [
  textField<Tactics>({
    key: 'weapons',
    label: 'Weapons',
    aliases: ['Weapon', 'Arms'],
    group: 'Gear',
    placeholder: 'sword, pistol',
    hint: gear()
      .weapons.map(({ name }) => name)
      .join(', '),
    read: ({ sheet }) => sheet.arms.map(({ name }) => name).join(', '),
    write({ sheet }, text) {
      const { known, unknown } = readList(text, (entry) => entryNamed(gear().weapons, entry)?.name)
      sheet.arms = [...new Set(known)].map(
        (name) => armNamed(sheet, name) ?? { name, fired: 0, isUncocked: false, dropped: null },
      )
      if (!known.includes(sheet.readied))
        sheet.readied = sheet.arms.find((arm) => !arm.dropped)?.name ?? ''
      return unknown
    },
  }),
  choiceField<Tactics>({
    key: 'readied',
    label: 'In hand',
    aliases: ['Readied', 'Wielding'],
    group: 'Gear',
    options: [
      { value: 'none', label: 'Nothing' },
      ...gear().weapons.map(({ name }) => ({ value: name, label: capitalised(name) })),
    ],
    read: ({ sheet }) => sheet.readied || 'none',
    write({ sheet }, name) {
      sheet.readied = name === 'none' ? '' : name
      const arm = armNamed(sheet, name)
      if (arm) arm.dropped = null
      else if (sheet.readied) sheet.arms.push({ name, fired: 0, isUncocked: false, dropped: null })
    },
  }),
  numberField<Tactics>({
    key: 'shots',
    label: 'Shots loaded',
    aliases: ['Ammo', 'Shots'],
    group: 'Gear',
    min: 0,
    max: 999,
    appliesTo: ({ sheet }) => Boolean(inHand(sheet).ranged),
    read: ({ sheet }) => shotsLeft(sheet, inHand(sheet)),
    write({ name, sheet }, shots) {
      const magazine = inHand(sheet).ranged?.magazine ?? 0
      if (shots > magazine) refuse(`The weapon in ${name}’s hand holds ${count(magazine, 'shot')}.`)
      const arm = armNamed(sheet, sheet.readied)
      if (arm) arm.fired = magazine - shots
    },
  }),
  textField<Tactics>({
    key: 'armour',
    label: 'Armour',
    aliases: ['Armor'],
    group: 'Gear',
    placeholder: 'leather',
    hint: `${gear()
      .armour.map(({ name }) => name)
      .join(', ')}, or a number for natural armour`,
    read: ({ sheet }) => sheet.armour,
    write({ sheet }, text) {
      const points = /^\d{1,2}$/.test(String(readNumber(text))) ? readNumber(text) : undefined
      const { known, unknown } = readList(
        points === undefined ? text : '',
        (entry) => entryNamed(gear().armour, entry)?.name,
      )
      sheet.armour = known[0] ?? ''
      sheet.hide = points ?? sheet.hide
      return [...known.slice(1), ...unknown]
    },
  }),
  plain('hide', 'Natural armour', 'Gear', 99, ['Natural armor', 'Hide', 'DR']),
  textField<Tactics>({
    key: 'natural',
    label: 'Natural attack',
    aliases: ['Attack'],
    group: 'Gear',
    placeholder: 'bite 2d6',
    read: ({ sheet }) => wordNaturalAttack(sheet.natural),
    write: ({ sheet }, text) => void (sheet.natural = readNaturalAttack(text)),
  }),
  textField<Tactics>({
    key: 'spells',
    label: 'Spells',
    group: 'Gear',
    placeholder: 'Bolt, Mend',
    hint: gear()
      .spells.map(({ name }) => name)
      .join(', '),
    read: ({ sheet }) => sheet.spells.join(', '),
    write({ sheet }, text) {
      const { known, unknown } = readList(text, (entry) => entryNamed(gear().spells, entry)?.name)
      sheet.spells = [...new Set(known)]
      return unknown
    },
  }),
  textField<Tactics>({
    key: 'kit',
    label: 'Other kit',
    aliases: ['Kit', 'Gear', 'Equipment'],
    group: 'Gear',
    read: ({ sheet }) => sheet.kit,
    write: ({ sheet }, text) => void (sheet.kit = text),
  }),
  plain('rations', 'Rations', 'Gear', 9999, ['Food']),
]

export const fields = (): Field<Tactics>[] => [
  plain('agi', 'AGI', 'Stats', MOST_SKILL, ['Agility', 'DX', 'Dex', 'Dexterity']),
  plain('int', 'INT', 'Stats', MOST_SKILL, ['Intelligence', 'IQ']),
  plain('con', 'CON', 'Stats', 20, ['Constitution']),
  plain('move', 'Move', 'Stats', 99, ['Speed', 'Spd', 'Mv']),
  numberField<Tactics>({
    key: 'maxHp',
    label: 'Full HP',
    aliases: ['Max HP', 'Maximum HP'],
    group: 'Stats',
    hint: '15 + 5 × CON, unless you change it',
    min: 1,
    max: 9999,
    read: ({ sheet }) => maxHp(sheet),
    write: ({ sheet }, value) => void (sheet.extraHp = value - maxHp({ ...sheet, extraHp: 0 })),
  }),
  numberField<Tactics>({
    key: 'hp',
    label: 'HP',
    aliases: ['Hit points', 'Health'],
    group: 'Stats',
    min: -9999,
    max: 9999,
    read: ({ sheet }) => hp(sheet),
    write(figure, value) {
      figure.sheet.wounds = Math.max(0, maxHp(figure.sheet) - value)
      if (isOut(figure)) figure.sheet.stance = 'prone'
    },
  }),
  ...SKILLS.map(skill),
  textField<Tactics>({
    key: 'skills',
    label: 'Other skills',
    aliases: ['Skills'],
    group: 'Skills',
    placeholder: 'Stealth 12, Hacking 13',
    read: ({ sheet }) =>
      Object.entries(skillsBut(sheet, (name) => SKILLS.includes(name)))
        .map((entry) => entry.join(' '))
        .join(', '),
    write({ sheet }, text) {
      const { known, unknown } = readList(text, readSkill)
      sheet.skills = {
        ...skillsBut(sheet, (name) => !SKILLS.includes(name)),
        ...Object.fromEntries(known),
      }
      return unknown
    },
  }),
  ...gearFields(),
  choiceField<Tactics, Stance>({
    key: 'stance',
    label: 'Stance',
    group: 'Condition',
    options: STANCES.map((value) => ({ value, label: capitalised(value) })),
    read: ({ sheet }) => sheet.stance,
    write: ({ sheet }, stance) => void (sheet.stance = stance),
  }),
  flagField<Tactics>({
    key: 'restrained',
    label: 'Restrained',
    group: 'Condition',
    read: ({ sheet }) => sheet.isRestrained,
    write: ({ sheet }, value) => void (sheet.isRestrained = value),
  }),
]
