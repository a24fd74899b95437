import { countOf } from '../../core/items/stacks'
import { newItem, RATION } from '../../core/items/supplies'
import type { Table } from '../model/game'
import { bindGoods, isHeld } from '../model/item'
import type { Item } from '../model/item'
import type { Sheet } from '../model/sheet'

export const TORCH = 'torch'

/** As `newItem`, with this game's own fields in view. */
export const newThing = (table: Table, name: string, count?: number): Item =>
  newItem(table, name, count) as Item

export const rations = (sheet: Sheet): number => countOf(sheet, RATION)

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

/** Armour is put on if none is worn, and a weapon taken up if none is held. */
function equip(sheet: Sheet, stack: Item): void {
  if (stack.armour && !wornArmour(sheet)) stack.place = 'worn'
  if (!stack.weapon || stack.name === TORCH || isHeld(stack)) return
  const inUse = wielded(sheet)
  if (!inUse || Boolean(inUse.weapon?.isShield) !== Boolean(stack.weapon.isShield)) {
    wield(sheet, stack)
  }
}

export const outfitting = { ...bindGoods, equip }
