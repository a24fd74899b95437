import type { Option } from '@shared/actions'
import { capitalised } from '@shared/words'
import { choose, objection, pick } from '../../core/ask'
import { realName } from '../../core/item'
import { stow } from '../../core/items/stacks'
import type { Procedure } from '../../core/procedure'
import type { GearRules } from '../../core/table'
import { ALL_SLOTS, DRAUGHT, isKit, kit, SLOTS, wordKit } from '../model/catalogue'
import type { Item, Kit } from '../model/catalogue'
import type { Character, Order, Sheet, Skirmish, Table } from '../model/game'
import {
  inTheWay,
  isWorn,
  outfitting,
  pointerTo,
  slotsOf,
  whyTaken,
  whyUnfit,
  wordItem,
} from './wear'

/** Names an item in an answer. */
export function itemKey(sheet: Sheet, item: Item): string {
  const { name, size, isWorn, nth } = pointerTo(sheet, item)
  return `${name}|${size}|${isWorn ? 'worn' : 'packed'}${nth > 0 ? `|${nth}` : ''}`
}

/** One item goes on and one may come off for it. Out of a fight, the GM may hand over a new one. */
export function* askEquip(table: Table, actor: Character): Procedure<Order> {
  const { sheet } = actor
  const slots = ALL_SLOTS.map((slot) => ({ value: slot, label: SLOTS[slot] }))
  const options = [{ value: 'any', label: 'Any' } as const, ...slots]
  const slot = yield* choose({ key: 'slot', label: 'Slot', options, fallback: 'any', tucked: true })
  const isOwned = ({ name }: Kit): boolean =>
    sheet.gear.some((item) => realName(item) === name && (item.size ?? sheet.size) === sheet.size)
  const unowned = (table.fight ? [] : table.content(kit.items).all)
    .filter((entry) => isKit(entry) && !isOwned(entry))
    .map((entry) => outfitting.fitted(sheet, kit.make(entry)))
  const choices = [...sheet.gear.filter(isKit), ...unowned]
  const option = (item: Item): Option => {
    const words = wordItem(sheet, item)
    return {
      value: itemKey(sheet, item),
      label: isWorn(item)
        ? `Take off the ${words}`
        : capitalised(unowned.includes(item) ? `new ${words}` : words),
      hint: wordKit(item),
      whyNot: isWorn(item) ? undefined : whyUnfit(actor, item),
    }
  }
  const from = choices.filter((item) => slot === 'any' || slotsOf(item).includes(slot))
  const item = yield* pick({
    key: 'item',
    label: 'Item',
    from,
    option,
    none: `${actor.name} has nothing to equip there.`,
  })

  if (!isWorn(item)) {
    // A like-for-like swap is one action. Anything else in the way has to come off first.
    const rivals = inTheWay(sheet, item)
    const swapped = rivals.find(({ weapon }) => !weapon === !item.weapon)
    const reason =
      whyUnfit(actor, item) ??
      whyTaken(
        item,
        rivals.filter((rival) => rival !== swapped),
      )
    if (reason) yield* objection(table, 'unfit', reason)
  }
  const stack = unowned.includes(item) ? stow(sheet.gear, item) : item
  return { kind: 'equip', item: pointerTo(sheet, stack) }
}

export const gear: GearRules<Skirmish> = {
  ...outfitting,
  places: { worn: 'worn' },
  buttons(_, creature, item) {
    const drink = { id: 'use', actor: creature.id, answers: { item: 'draught' } }
    if (item.name === DRAUGHT) return [{ label: 'Drink', call: drink }]
    if (!isKit(item)) return []
    const call = {
      id: 'equip',
      actor: creature.id,
      answers: { item: itemKey(creature.sheet, item) },
    }
    const whyNot = isWorn(item) ? undefined : whyUnfit(creature, item)
    return [{ label: isWorn(item) ? 'Take off' : 'Equip', call, instant: true, whyNot }]
  },
}
