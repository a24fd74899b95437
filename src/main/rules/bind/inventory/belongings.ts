import { isHeld, itemSchema } from '../model/item'
import type { Item } from '../model/item'
import type { Sheet } from '../model/sheet'
import { itemNamed } from './catalogue'

export const RATION = 'ration'
export const TORCH = 'torch'

export const stackOf = (items: Item[], name: string): Item | undefined =>
  items.find((item) => item.name === name)

/** Adds a copy to a list of gear, stacking it by name. Returns the stack. */
export function stow(items: Item[], item: Item): Item {
  const stack = stackOf(items, item.name)
  if (stack) {
    stack.count += item.count
    return stack
  }
  const copy = itemSchema.parse({ ...item, place: 'carried' })
  items.push(copy)
  return copy
}

/** Takes up to so many from a list of gear, and returns what it took. */
export function take(items: Item[], name: string, wanted = Infinity): Item | undefined {
  const stack = stackOf(items, name)
  if (!stack || wanted < 1) return undefined
  const taken = { ...stack, count: Math.min(wanted, stack.count) }
  stack.count -= taken.count
  if (stack.count === 0) items.splice(items.indexOf(stack), 1)
  return taken
}

export const countOf = ({ gear }: Sheet, name: string): number => stackOf(gear, name)?.count ?? 0

export const rations = (sheet: Sheet): number => countOf(sheet, RATION)

export const torches = (sheet: Sheet): number => countOf(sheet, TORCH)

/** Adds something from the list of gear. */
export function addItems(sheet: Sheet, name: string, count: number): void {
  if (count > 0) stow(sheet.gear, itemNamed(name, count))
}

/** Returns how many there were to remove. */
export const removeItems = (sheet: Sheet, name: string, count: number): number =>
  take(sheet.gear, name, count)?.count ?? 0

/** Adds so many, or with a negative count takes them away. */
export function changeCount(sheet: Sheet, name: string, by: number): void {
  if (by > 0) addItems(sheet, name, by)
  else removeItems(sheet, name, -by)
}

export const wornArmour = ({ gear }: Sheet): Item | undefined =>
  gear.find((item) => item.place === 'worn')

/** What they fight with, unless they say otherwise. A shield serves only if nothing else does. */
export function wielded({ gear }: Sheet): Item | undefined {
  let shield: Item | undefined
  for (const item of gear) {
    if (!item.weapon || !isHeld(item)) continue
    if (!item.weapon.isShield) return item
    shield ??= item
  }
  return shield
}

/** Takes up a weapon or bow, putting away any other. A shield and a weapon go together. */
export function wield(sheet: Sheet, item: Item): void {
  for (const other of sheet.gear) {
    const isRival = Boolean(other.weapon?.isShield) === Boolean(item.weapon?.isShield)
    if (isHeld(other) && isRival && (other.weapon ?? other.missile)) other.place = 'carried'
  }
  item.place = 'arms'
}

export function wear(sheet: Sheet, item: Item): void {
  const old = wornArmour(sheet)
  if (old) old.place = 'carried'
  item.place = 'worn'
}

/** Adds gear and puts it to use: armour if none is worn, a weapon if none is held. */
export function equip(sheet: Sheet, item: Item): void {
  const stack = stow(sheet.gear, item)
  if (stack.armour && !wornArmour(sheet)) stack.place = 'worn'
  if (!stack.weapon || stack.name === TORCH || isHeld(stack)) return
  const inUse = wielded(sheet)
  if (!inUse || Boolean(inUse.weapon?.isShield) !== Boolean(stack.weapon.isShield)) {
    wield(sheet, stack)
  }
}
