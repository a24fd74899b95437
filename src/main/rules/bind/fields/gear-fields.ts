import type { Field } from '../../core/fields'
import { coinFields, sectionField } from '../../core/items/gear-fields'
import { RATION, rationField, supplyField } from '../../core/items/supplies'
import { TORCH } from '../inventory/belongings'
import type { Bind, Table } from '../model/game'
import { currency } from '../model/item'
import type { Item } from '../model/item'

const group = 'Gear'

function sectionOf(item: Item): string {
  if (item.name === RATION || item.name === TORCH) return 'supplies'
  if (item.weapon ?? item.missile) return 'weapon'
  return item.place === 'worn' ? 'armour' : 'gear'
}

const section = (key: string) => ({ key, group, holds: (item: Item) => sectionOf(item) === key })

export const gearFields = (table: Table): Field<Bind>[] => [
  rationField(group),
  supplyField(TORCH, { key: 'torches', label: 'Torches', group }),
  ...coinFields(currency, group),
  sectionField(table, {
    ...section('weapon'),
    label: 'Weapon',
    aliases: ['Weapons', 'Arms'],
    placeholder: 'longsword, 2 daggers',
    hint: 'The first is in hand. For one of your own: “cleaver (weight 1, attack +1, damage +2)”.',
    keepsPlace: (was, now) => was.place === 'hand' && now.place === 'arms',
  }),
  sectionField(table, {
    ...section('armour'),
    label: 'Armour',
    aliases: ['Armor'],
    placeholder: 'partial chain',
    hint: 'For one of your own: “bone coat (weight 2, DR 2, covering 3)”.',
  }),
  sectionField(table, {
    ...section('gear'),
    label: 'Other gear',
    aliases: ['Gear', 'Equipment', 'Items', 'Inventory'],
    placeholder: 'rope, small tent, 12 arrows',
    hint: 'A name is enough, and weighs 1. For any other Weight: “lute (weight 2)”.',
    keepsPlace: () => true,
  }),
]
