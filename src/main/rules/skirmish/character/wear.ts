/** What can go where on a body. */
import { listed } from '@shared/words'
import { isPc } from '../../core/character'
import { ALL_SLOTS, kitNamed, SLOTS } from '../model/catalogue'
import type { Slot } from '../model/catalogue'
import { SIZES } from '../model/game'
import type { Character, Item, Sheet } from '../model/game'

export const slotsOf = ({ name }: Pick<Item, 'name'>): Slot[] =>
  ALL_SLOTS.filter((slot) => kitNamed(name)?.slots.includes(slot))

const wordSlot = (slot: Slot): string => `${SLOTS[slot].toLowerCase()} (${slot})`

/** Its size is named only where it differs from its owner's. */
export const wordItem = (sheet: Sheet, { name, size }: Item): string =>
  size === sheet.size ? name : `${name} (${size})`

export const wornAt = (sheet: Sheet, slot: Slot): Item | undefined =>
  sheet.gear.find((item) => item.isWorn && slotsOf(item).includes(slot))

export const inTheWay = (sheet: Sheet, item: Item): Item[] =>
  sheet.gear.filter(
    (other) => other.isWorn && slotsOf(item).some((slot) => slotsOf(other).includes(slot)),
  )

export function whyTaken(item: Item, rivals: Item[]): string | undefined {
  const clashes = rivals.map((rival) => {
    const slots = slotsOf(item).filter((slot) => slotsOf(rival).includes(slot))
    return `${listed(slots.map(wordSlot))} taken by the ${rival.name}`
  })
  return rivals.length > 0
    ? `There is no room for the ${item.name}: ${listed(clashes)}.`
    : undefined
}

/** What speaks against a creature using an item at all. Monsters need not learn. */
export function whyUnfit(creature: Character, item: Item): string | undefined {
  const { name, sheet } = creature
  const missing = slotsOf(item).filter((slot) => !sheet.slots.includes(slot))
  if (missing.length > 0) return `${name} has no ${listed(missing.map(wordSlot), 'or')} slot.`
  if (item.size !== sheet.size) {
    return `The ${item.name} is ${SIZES[item.size].label}, and ${name} is ${SIZES[sheet.size].label}.`
  }
  if (isPc(creature) && !sheet.learned.includes(item.name))
    return `${name} has not learned the ${item.name}.`
}

/** Returns what had to come off. */
export function putOn(sheet: Sheet, item: Item): Item[] {
  const displaced = inTheWay(sheet, item)
  for (const other of displaced) other.isWorn = false
  item.isWorn = true
  return displaced
}

export const findItem = ({ gear }: Sheet, { name, size, isWorn }: Item): Item | undefined =>
  gear.find((item) => item.name === name && item.size === size && item.isWorn === isWorn)

/** Adds to the pack, and returns the item as it lies there. */
export function stow(sheet: Sheet, name: string, size = sheet.size): Item {
  const item = { name, size, isWorn: false }
  sheet.gear.push(item)
  return item
}
