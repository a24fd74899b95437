/** The fields that are typed as words and lists. */
import { refuse } from '@shared/refusal'
import { numberField, onSheet, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { coinFields, sectionField } from '../core/items/gear-fields'
import { RATION, rationField, supplyField } from '../core/items/supplies'
import { entriesOf, entryNamed, readList } from '../core/list-text'
import { readNaturalAttack, wordNaturalAttack } from '../core/natural-attack'
import { inTheWay, isWorn, putOn, whyTaken } from './character/wear'
import { ALL_SLOTS, allLessons, DRAUGHT, isKit, kit } from './model/catalogue'
import type { Item } from './model/catalogue'
import type { Sheet, Skirmish, Table } from './model/game'

const group = 'Gear'
const COUNTED = [RATION, DRAUGHT]

const shown = (sheet: Sheet, item: Item): Item =>
  item.size === sheet.size ? { ...item, size: undefined } : item

/** What is named as worn has to fit with the rest. Anything that cannot be worn goes in the pack. */
function wear(sheet: Sheet, item: Item): void {
  if (!isKit(item)) return
  const reason = whyTaken(item, inTheWay(sheet, item))
  if (reason) refuse(reason)
  putOn(sheet, item)
}

export const gearFields = (table: Table): Field<Skirmish>[] => [
  sectionField(table, {
    key: 'weapon',
    label: 'Weapon',
    aliases: ['Wielding'],
    group,
    shown,
    equip: wear,
    placeholder: 'longsword',
    holds: (item) => isWorn(item) && item.weapon !== undefined,
  }),
  sectionField(table, {
    key: 'armour',
    label: 'Armour',
    aliases: ['Armor', 'Wearing', 'Gear'],
    group,
    shown,
    equip: wear,
    placeholder: 'leather coat, shield',
    holds: (item) => isWorn(item) && !item.weapon,
  }),
  sectionField(table, {
    key: 'pack',
    label: 'Pack',
    aliases: ['Carrying', 'Inventory', 'Items', 'Equipment'],
    group,
    shown,
    placeholder: 'dagger, helm (L), tin astrolabe',
    holds: (item) => !isWorn(item) && !COUNTED.includes(item.name),
  }),
  supplyField(DRAUGHT, { key: 'draughts', label: 'Healing draughts', aliases: ['Potions'], group }),
  rationField(group),
  ...coinFields(kit.currency, group),
  textField<Skirmish>({
    key: 'natural',
    label: 'Natural attack',
    aliases: ['Attack'],
    group: 'Gear',
    placeholder: 'bite 1d8',
    read: ({ sheet }) => wordNaturalAttack(sheet.natural),
    write: ({ sheet }, text) => void (sheet.natural = readNaturalAttack(text)),
  }),
  numberField<Skirmish>({
    key: 'spd',
    label: 'Natural attack speed',
    aliases: ['Speed'],
    group: 'Gear',
    min: -20,
    max: 20,
    signed: true,
    appliesTo: ({ sheet }) => sheet.natural !== null,
    ...onSheet('naturalSpeed'),
  }),
]

export const slotsField = textField<Skirmish>({
  key: 'wf',
  label: 'Wear slots',
  isOffPaper: true,
  aliases: ['Wear flags', 'Slots'],
  group: 'Attributes',
  hint: 'A body, B shield, C legs, D shoulders, E arms, F feet, G weapon hand, H head',
  read: ({ sheet }) => sheet.slots || 'none',
  write({ sheet }, text) {
    const letters = /^all$/i.test(text)
      ? ALL_SLOTS.join('')
      : entriesOf(text).join('').toUpperCase()
    if (/[^A-H\s]/.test(letters))
      refuse(`Wear slots are letters from A to H, “all” or “none”, not “${text}”.`)
    sheet.slots = ALL_SLOTS.filter((slot) => letters.includes(slot)).join('')
  },
})

export const learnedField = textField<Skirmish>({
  key: 'learned',
  label: 'Learned',
  aliases: ['Skills', 'Spells', 'Knows'],
  group: 'Learning',
  placeholder: 'dagger, padded coat, spark',
  hint: 'Weapons, armour and spells',
  entries: (table) => allLessons(table).map(({ name }) => name),
  long: true,
  read: ({ sheet }) => sheet.learned.join(', '),
  write({ sheet }, text, table) {
    const { known, unknown } = readList(text, (entry) => entryNamed(allLessons(table), entry)?.name)
    sheet.learned = [...new Set(known)]
    return unknown
  },
})
