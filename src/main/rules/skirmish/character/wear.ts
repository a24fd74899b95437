/** What can go where on a body. */
import { listed } from '@shared/words'
import { isPc } from '../../core/character'
import { CARRIED, realName } from '../../core/item'
import { ALL_SLOTS, isKit, kit, SIZES, slotLetters, SLOTS } from '../model/catalogue'
import type { Item, Slot } from '../model/catalogue'
import type { Character, Pointer, Sheet } from '../model/game'

export const isWorn = ({ place }: Item): boolean => place === 'worn'

export const slotsOf = (item: Item): Slot[] =>
  ALL_SLOTS.filter((slot) => slotLetters(item).includes(slot))

const wordSlot = (slot: Slot): string => `${SLOTS[slot].toLowerCase()} (${slot})`

/** Its size is named only where it differs from its owner's. */
export const wordItem = (sheet: Sheet, { name, size = sheet.size }: Item): string =>
  size === sheet.size ? name : `${name} (${size})`

export const wornAt = (sheet: Sheet, slot: Slot): Item | undefined =>
  sheet.gear.find((item) => isWorn(item) && slotsOf(item).includes(slot))

export const inTheWay = (sheet: Sheet, item: Item): Item[] =>
  sheet.gear.filter(
    (other) => isWorn(other) && slotsOf(item).some((slot) => slotsOf(other).includes(slot)),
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
  if (item.size && item.size !== sheet.size) {
    return `The ${item.name} is ${SIZES[item.size].label}, and ${name} is ${SIZES[sheet.size].label}.`
  }
  if (isPc(creature) && item.cost > 0 && !sheet.learned.includes(realName(item)))
    return `${name} has not learned the ${item.name}.`
}

/** Returns what had to come off. */
export function putOn(sheet: Sheet, item: Item): Item[] {
  const displaced = inTheWay(sheet, item)
  for (const other of displaced) other.place = CARRIED
  Object.assign(item, { place: 'worn', size: item.size ?? sheet.size })
  return displaced
}

const alike = (
  { gear, size: own }: Sheet,
  { name, size, isWorn: worn }: Omit<Pointer, 'nth'>,
): Item[] =>
  gear.filter((item) => item.name === name && (item.size ?? own) === size && isWorn(item) === worn)

export function pointerTo(sheet: Sheet, item: Item): Pointer {
  const pointer = { name: item.name, size: item.size ?? sheet.size, isWorn: isWorn(item) }
  return { ...pointer, nth: Math.max(0, alike(sheet, pointer).indexOf(item)) }
}

export const findItem = (sheet: Sheet, pointer: Pointer): Item | undefined =>
  alike(sheet, pointer)[pointer.nth]

export const outfitting = {
  ...kit,
  fitted: (sheet: Sheet, item: Item): Item =>
    isKit(item) ? { ...item, size: item.size ?? sheet.size } : item,
  respell: (entry: string): string => entry.replace(/\(([sml])\)$/i, '(size $1)'),
}

/** A monster wears what it has, as far as there is room. */
export function wearIfFree(sheet: Sheet, item: Item): void {
  if (isKit(item) && inTheWay(sheet, item).length === 0) putOn(sheet, item)
}
