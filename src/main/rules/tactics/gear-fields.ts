import { refuse } from '@shared/refusal'
import { count, readNumber } from '@shared/words'
import { talentField } from '../core/conditions/views'
import { gist } from '../core/content'
import { DOLLARS } from '../core/currency'
import { numberField, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { coinFields, sectionField } from '../core/items/gear-fields'
import { allNamesOf, lexiconOf, readGear, thingsToCarry } from '../core/items/gear-text'
import { stow } from '../core/items/stacks'
import { RATION, rationField } from '../core/items/supplies'
import { readList } from '../core/list-text'
import { readNaturalAttack, wordNaturalAttack } from '../core/natural-attack'
import {
  armsOf,
  inHand,
  outfitting,
  readied,
  shotsLeft,
  takeInHand,
  wornArmour,
} from './character/numbers'
import type { Table, Tactics } from './model/game'
import { spells } from './model/gear'
import type { Item } from './model/gear'

const group = 'Gear'

/** A number in place of a suit's name is natural armour. */
function armourField(table: Table): Field<Tactics> {
  const worn = sectionField(table, {
    key: 'armour',
    label: 'Armour',
    aliases: ['Armor'],
    group,
    placeholder: 'leather',
    hint: 'A number here is taken as natural armour',
    holds: ({ place }) => place === 'worn',
    equip(sheet, suit) {
      const other = suit.armour && wornArmour(sheet)
      if (other) refuse(`Only one armour can be worn, not ${other.name} and ${suit.name}.`)
      outfitting.equip(sheet, suit)
    },
  })
  return {
    ...worn,
    write(figure, text) {
      const points = readNumber(String(text))
      const isNatural = /^\d{1,2}$/.test(String(points))
      worn.write(figure, isNatural ? '' : text, table)
      if (isNatural) figure.sheet.hide = Number(points)
    },
  }
}

export const gearFields = (table: Table): Field<Tactics>[] => [
  sectionField(table, {
    key: 'weapons',
    label: 'Weapons',
    aliases: ['Weapon', 'Arms'],
    group,
    placeholder: 'sword, pistol',
    hint: 'The first is in hand. For one of your own: “cleaver (damage 3d6+1)”.',
    holds: ({ weapon }) => weapon !== undefined,
    keepsPlace: ({ place }) => place === 'dropped',
  }),
  textField<Tactics>({
    key: 'readied',
    label: 'In hand',
    aliases: ['Readied', 'Wielding'],
    group,
    placeholder: 'nothing',
    entries: () =>
      thingsToCarry(table).flatMap((entry) =>
        'weapon' in entry && entry.weapon ? [allNamesOf(entry)] : [],
      ),
    read: ({ sheet }) => readied(sheet)?.name ?? 'nothing',
    write({ sheet }, text) {
      const [named] = readGear(lexiconOf(table), text).gear as Item[]
      const owned = armsOf(sheet).find(({ name }) => gist(name) === gist(named?.name ?? ''))
      if (named && !owned && !named.weapon) return [text]
      takeInHand(sheet, owned ?? (named && stow(sheet.gear, named)))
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
    read: ({ sheet }) => shotsLeft(inHand(sheet)),
    write({ name, sheet }, shots) {
      const magazine = inHand(sheet).ranged?.magazine ?? 0
      if (shots > magazine) refuse(`The weapon in ${name}’s hand holds ${count(magazine, 'shot')}.`)
      const arm = readied(sheet)
      if (arm) arm.state.fired = magazine - shots
    },
  }),
  armourField(table),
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
    entries: () => table.content(spells).all.map(({ name }) => name),
    read: ({ sheet }) => sheet.spells.join(', '),
    write({ sheet }, text) {
      const { known, unknown } = readList(text, (entry) => table.content(spells).named(entry)?.name)
      sheet.spells = [...new Set(known)]
      return unknown
    },
  }),
  sectionField(table, {
    key: 'kit',
    label: 'Other kit',
    aliases: ['Kit', 'Gear', 'Equipment', 'Items', 'Inventory'],
    group,
    placeholder: 'rope, tin astrolabe',
    holds: ({ name, weapon, place }) => !weapon && place !== 'worn' && name !== RATION,
    equip: () => undefined,
  }),
  rationField(group),
  ...coinFields(DOLLARS, group),
  talentField(table, group),
]
