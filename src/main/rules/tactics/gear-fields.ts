import { refuse } from '@shared/refusal'
import { capitalised, count, listed, readNumber } from '@shared/words'
import { choiceField, numberField, onSheet, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { entryNamed, readList } from '../core/list-text'
import { readNaturalAttack, wordNaturalAttack } from '../core/natural-attack'
import { armNamed, inHand, shotsLeft } from './character/numbers'
import type { Tactics } from './model/game'
import { gear } from './model/gear'

export const gearFields = (): Field<Tactics>[] => [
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
    suggestions: gear().armour.map(({ name }) => name),
    hint: 'A number here is taken as natural armour',
    read: ({ sheet }) => sheet.armour,
    write({ sheet }, text) {
      const points = /^\d{1,2}$/.test(String(readNumber(text))) ? readNumber(text) : undefined
      const { known, unknown } = readList(
        points === undefined ? text : '',
        (entry) => entryNamed(gear().armour, entry)?.name,
      )
      if (known.length > 1) refuse(`Only one armour can be worn, not ${listed(known)}.`)
      sheet.armour = known[0] ?? ''
      sheet.hide = points ?? sheet.hide
      return unknown
    },
  }),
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
    ...onSheet('kit'),
  }),
]
