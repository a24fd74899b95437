/** The fields that are typed as words and lists. */
import { refuse } from '@shared/refusal'
import { numberField, onSheet, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { entriesOf, entryNamed, readList } from '../core/list-text'
import { readNaturalAttack, wordNaturalAttack } from '../core/natural-attack'
import { inTheWay, whyTaken, wordItem } from './character/wear'
import { ALL_SLOTS, allKit, allLessons, kitNamed } from './model/catalogue'
import { ALL_SIZES } from './model/game'
import type { Item, Sheet, Skirmish } from './model/game'

/** "Longsword", or "longsword (L)" for one of another size than its owner. */
function readItem(sheet: Sheet, entry: string, isWorn: boolean): Item | undefined {
  const [, words = entry, letter = ''] = /^(.*?)\s*\(([sml])\)$/i.exec(entry) ?? []
  const size = ALL_SIZES.find((each) => each === letter.toUpperCase()) ?? sheet.size
  const kit = entryNamed(allKit(), words)
  return kit && { name: kit.name, size, isWorn }
}

/** The part of a creature's gear that `holds` picks out, as one list. */
function itemsField(
  shown: Pick<Field, 'key' | 'label' | 'aliases'> & { placeholder: string },
  isWorn: boolean,
  holds: (item: Item) => boolean,
): Field<Skirmish> {
  const isListed = (item: Item): boolean => item.isWorn === isWorn && holds(item)
  return textField<Skirmish>({
    ...shown,
    group: 'Gear',
    long: !isWorn,
    read: ({ sheet }) =>
      sheet.gear
        .filter(isListed)
        .map((item) => wordItem(sheet, item))
        .join(', '),
    write({ sheet }, text) {
      const { known, unknown } = readList(text, (entry) => readItem(sheet, entry, isWorn))
      const gear = sheet.gear.filter((item) => !isListed(item))
      for (const item of known) {
        const reason = isWorn && whyTaken(item, inTheWay({ ...sheet, gear }, item))
        if (reason) refuse(reason)
        gear.push(item)
      }
      sheet.gear = gear
      return unknown
    },
  })
}

const isWeapon = ({ name }: Item): boolean => kitNamed(name)?.school === 'weapon'

export const gearFields: Field<Skirmish>[] = [
  itemsField(
    { key: 'weapon', label: 'Weapon', aliases: ['Wielding'], placeholder: 'longsword' },
    true,
    isWeapon,
  ),
  itemsField(
    {
      key: 'armour',
      label: 'Armour',
      aliases: ['Armor', 'Wearing', 'Gear'],
      placeholder: 'leather coat, shield',
    },
    true,
    (item) => !isWeapon(item),
  ),
  itemsField(
    {
      key: 'pack',
      label: 'Pack',
      aliases: ['Carrying', 'Inventory'],
      placeholder: 'dagger, helm (L)',
    },
    false,
    () => true,
  ),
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
  long: true,
  read: ({ sheet }) => sheet.learned.join(', '),
  write({ sheet }, text) {
    const { known, unknown } = readList(text, (entry) => entryNamed(allLessons(), entry)?.name)
    sheet.learned = [...new Set(known)]
    return unknown
  },
})
