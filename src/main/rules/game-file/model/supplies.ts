/** Items counted by their uses, as when one pack of rations is three meals. */
import { pluralOf } from '@shared/words'
import type { Belongings } from '../../core/item'
import { spendUses, stow } from '../../core/items/stacks'
import { newItem } from '../../core/items/supplies'
import type { Store } from '../../core/travel'
import type { FileGame, Table } from './game'

export function usesLeft({ gear }: Belongings, name: string): number {
  let left = 0
  for (const stack of gear)
    if (stack.name === name) left += stack.count * (stack.uses ?? 1) - (stack.used ?? 0)
  return left
}

export function changeUses(table: Table, { gear }: Belongings, name: string, by: number): void {
  if (by > 0) {
    const item = newItem(table, name)
    const each = item.uses ?? 1
    const count = Math.ceil(by / each)
    stow(gear, { ...item, count, used: count * each - by || undefined })
  }
  for (const stack of gear.filter((each) => each.name === name)) {
    const spent = Math.min(-by, usesLeft({ gear: [stack], coins: {} }, name))
    if (spent <= 0) return
    spendUses(gear, stack, spent)
    by += spent
  }
}

export const supplyOf = (name: string): Store<FileGame> => ({
  one: name.replace(/s$/, ''),
  many: pluralOf(name),
  icon: 'bread',
  held: (pack) => usesLeft(pack, name),
  add: (table, pack, amount) => changeUses(table, pack, name, amount),
})
