/** Things that the rules count by name, such as rations and arrows. */
import { pluralOf } from '@shared/words'
import { numberField } from '../fields'
import type { Field } from '../fields'
import { MOST_OF_ONE_THING } from '../item'
import type { Belongings, Item } from '../item'
import type { Game, Table } from '../table'
import type { Store } from '../travel'
import { countOf, removeItems, stow } from './stacks'

export const RATION = 'ration'

/** A new stack of whatever bears that name. If nothing does, it is a plain thing of that name. */
export function newItem(table: Table, name: string, count = 1): Item {
  const { gear } = table.ruleset
  return gear.make(table.content(gear.items).named(name) ?? { name, guise: '' }, count)
}

/** Adds so many, or with a negative count takes them away. */
export function changeCount(table: Table, holder: Belongings, name: string, by: number): void {
  if (by > 0) stow(holder.gear, newItem(table, name, by))
  else removeItems(holder, name, -by)
}

export const supplyField = (
  name: string,
  described: Pick<Field, 'key' | 'label' | 'group' | 'aliases' | 'appliesTo'>,
): Field =>
  numberField({
    ...described,
    aliases: [name, pluralOf(name), ...(described.aliases ?? [])],
    isTally: true,
    min: 0,
    max: MOST_OF_ONE_THING,
    read: ({ sheet }) => countOf(sheet, name),
    write: ({ sheet }, count, table) =>
      changeCount(table, sheet, name, count - countOf(sheet, name)),
  })

/** For the Road, which uses them up. */
export const storeOf = (name: string, icon: string): Store<Game> => ({
  one: name,
  many: pluralOf(name),
  icon,
  held: (pack) => countOf(pack, name),
  add: (table, pack, amount) => changeCount(table, pack, name, amount),
})

export const rationField = (group: string): Field =>
  supplyField(RATION, { key: 'rations', label: 'Rations', aliases: ['Food'], group })
