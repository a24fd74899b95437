import { numberField, textField } from '../../core/fields'
import type { Field } from '../../core/fields'
import { changeCount, countOf, equip, RATION, stackOf, TORCH } from '../inventory/belongings'
import { addCoins, COINS } from '../inventory/coins'
import { gearText, MOST_OF_ONE_THING, readGear } from '../inventory/gear-text'
import type { Bind } from '../model/game'
import { isHeld } from '../model/item'
import type { Item } from '../model/item'
import type { Sheet } from '../model/sheet'

const group = 'Gear'

type Section = 'weapon' | 'armour' | 'gear' | 'supplies'

function sectionOf(item: Item): Section {
  if (item.name === RATION || item.name === TORCH) return 'supplies'
  if (item.weapon ?? item.missile) return 'weapon'
  return item.place === 'worn' ? 'armour' : 'gear'
}

const itemsIn = ({ gear }: Sheet, section: Section): Item[] =>
  gear
    .filter((item) => sectionOf(item) === section)
    .sort((a, b) => Number(isHeld(b)) - Number(isHeld(a)))

/** Replaces one section of the gear. Whatever is named that belongs to another is added there. */
function refit(sheet: Sheet, section: Section, text: string): string[] {
  const { items, coins, unknown } = readGear(text)
  const old = itemsIn(sheet, section)
  sheet.gear = sheet.gear.filter((item) => !old.includes(item))
  for (const item of items) equip(sheet, item)
  for (const { name, place } of old) {
    const kept = stackOf(sheet.gear, name)
    const staysPut = place === 'hand' ? kept?.place === 'arms' : section === 'gear'
    if (kept && staysPut) kept.place = place
  }
  addCoins(sheet.coins, coins)
  return unknown
}

const sectionField = (
  section: Section,
  described: Pick<Field, 'label' | 'aliases' | 'hint'> & { placeholder: string },
): Field<Bind> =>
  textField<Bind>({
    key: section,
    group,
    ...described,
    read: ({ sheet }) => gearText(itemsIn(sheet, section)),
    write: ({ sheet }, text) => refit(sheet, section, text),
  })

const supplyField = (name: string, label: string, aliases: string[]): Field<Bind> =>
  numberField<Bind>({
    key: label.toLowerCase(),
    label,
    aliases: [name, ...aliases],
    group,
    min: 0,
    max: MOST_OF_ONE_THING,
    read: ({ sheet }) => countOf(sheet, name),
    write: ({ sheet }, count) => changeCount(sheet, name, count - countOf(sheet, name)),
  })

const METALS = { gp: 'Gold', sp: 'Silver', cp: 'Copper' }

export const gearFields: Field<Bind>[] = [
  supplyField(RATION, 'Rations', ['Food']),
  supplyField(TORCH, 'Torches', []),
  ...COINS.map((coin) =>
    numberField<Bind>({
      key: coin,
      label: METALS[coin],
      group,
      min: 0,
      max: MOST_OF_ONE_THING,
      read: ({ sheet }) => sheet.coins[coin],
      write: ({ sheet }, count) => void (sheet.coins[coin] = count),
    }),
  ),
  sectionField('weapon', {
    label: 'Weapon',
    aliases: ['Weapons', 'Arms'],
    placeholder: 'longsword, 2 daggers',
    hint: 'The first is in hand. For one of your own: “cleaver (weight 1, attack +1, damage +2)”.',
  }),
  sectionField('armour', {
    label: 'Armour',
    aliases: ['Armor'],
    placeholder: 'partial chain',
    hint: 'For one of your own: “bone coat (weight 2, DR 2, covering 3)”.',
  }),
  sectionField('gear', {
    label: 'Other gear',
    aliases: ['Gear', 'Equipment', 'Items', 'Inventory'],
    placeholder: 'rope, small tent, 12 arrows',
    hint: 'For something of your own, give its Weight: “lute (weight 2)”.',
  }),
]
