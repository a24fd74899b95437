/** Lists of gear. Only identical things stack. */
import { isAlike } from '../alike'
import { CARRIED } from '../item'
import type { Belongings, Item } from '../item'

const WHEREVER = { count: 0, place: '', used: 0 }

const canStack = (one: Item, other: Item): boolean =>
  one.name === other.name &&
  one.state === undefined &&
  isAlike({ ...one, ...WHEREVER }, { ...other, ...WHEREVER })

/** Adds a copy, put away. Returns the stack that it is in. */
export function stow<Of extends Item>(gear: Of[], item: Of): Of {
  const stack = gear.find((each) => canStack(each, item))
  if (stack) {
    stack.count += item.count
    if (item.used) spendUses(gear, stack, item.used)
    return stack
  }
  const copy = { ...structuredClone(item), place: CARRIED }
  gear.push(copy)
  if (copy.state === undefined) return copy
  for (; copy.count > 1; copy.count--) gear.push({ ...structuredClone(copy), count: 1 })
  return copy
}

/** Takes up to so many from a stack, unused ones first, and returns them. */
export function take<Of extends Item>(gear: Of[], stack: Of, wanted = stack.count): Of {
  if (wanted >= stack.count) {
    gear.splice(gear.indexOf(stack), 1)
    return { ...stack, place: CARRIED }
  }
  stack.count -= wanted
  return { ...stack, count: wanted, place: CARRIED, used: undefined }
}

export function spendUses(gear: Item[], stack: Item, uses: number): void {
  const used = (stack.used ?? 0) + uses
  const each = stack.uses ?? 1
  stack.used = used % each || undefined
  if (used >= each) take(gear, stack, Math.floor(used / each))
}

/** What an answer calls a stack: its name, and a number if an earlier one shares that. */
export function keyOf(gear: readonly Item[], stack: Item): string {
  const place = gear.filter(({ name }) => name === stack.name).indexOf(stack)
  return place > 0 ? `${stack.name} #${place + 1}` : stack.name
}

export const stackWithKey = <Of extends Item>(gear: readonly Of[], key: string): Of | undefined =>
  gear.find((stack) => key.startsWith(stack.name) && keyOf(gear, stack) === key)

export function countOf({ gear }: Belongings, name: string): number {
  let count = 0
  for (const stack of gear) if (stack.name === name) count += stack.count
  return count
}

/** Takes so many of that name from any stacks, and returns how many there were. */
export function removeItems({ gear }: Belongings, name: string, wanted: number): number {
  let taken = 0
  for (const stack of gear.filter((each) => each.name === name)) {
    if (taken < wanted) taken += take(gear, stack, wanted - taken).count
  }
  return taken
}
