import { total } from '@shared/explained'
import { capitalised, folded, readNumber } from '@shared/words'
import { choiceField, flagField, numberField, onSheet, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { meansFullValue } from '../core/full-value'
import { readList } from '../core/list-text'
import { hp, isOut, levelTerms, maxHp } from './character/numbers'
import { fall } from './combat/harm'
import { gearFields } from './gear-fields'
import { STANCES, stateOf } from './model/game'
import type { Sheet, Stance, Table, Tactics } from './model/game'
import { SKILLS } from './model/gear'

const MOST_SKILL = 30

type NumberKey = 'agi' | 'int' | 'con' | 'move' | 'hide'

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
    ...onSheet(key),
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
    changesFrom: ({ sheet }) => total(levelTerms({ ...sheet, effects: [] }, name)),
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

function setMaxHp(sheet: Sheet, value: number): void {
  sheet.extraHp += value - maxHp(sheet)
}

export const fields = (table: Table): Field<Tactics>[] => [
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
    write: ({ sheet }, value) => setMaxHp(sheet, value),
  }),
  numberField<Tactics>({
    key: 'hp',
    label: 'HP',
    aliases: ['Hit points', 'Health'],
    group: 'Stats',
    min: -9999,
    max: 9999,
    read: ({ sheet }) => hp(sheet),
    write(figure, value, table) {
      const { sheet } = figure
      const pool = { full: maxHp(sheet), lost: sheet.wounds }
      if (meansFullValue(figure, value, pool)) setMaxHp(sheet, value)
      sheet.wounds = Math.max(0, maxHp(sheet) - value)
      if (isOut(figure)) fall(table, figure)
    },
    followUp: (figure, before, table) =>
      hp(figure.sheet) < before && stateOf(table, figure).focus
        ? { label: 'Roll to keep concentrating', call: { id: 'distract', actor: figure.id } }
        : undefined,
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
  ...gearFields(table),
  plain('hide', 'Natural armour', 'Gear', 99, ['Natural armor', 'Hide', 'DR']),
  choiceField<Tactics, Stance>({
    key: 'stance',
    label: 'Stance',
    isOffPaper: true,
    group: 'Condition',
    options: STANCES.map((value) => ({ value, label: capitalised(value) })),
    ...onSheet('stance'),
  }),
  flagField<Tactics>({
    key: 'restrained',
    label: 'Restrained',
    isOffPaper: true,
    group: 'Condition',
    ...onSheet('isRestrained'),
  }),
]
