import type { Option } from '@shared/actions'
import { capitalised, signed } from '@shared/words'
import type { CharacterAction } from '../../core/action'
import { choose, objection, pick, pickCharacter, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { ALL_SLOTS, allKit, kitNamed, SLOTS } from '../model/catalogue'
import type { Kit } from '../model/catalogue'
import { ALL_SIZES, SIZES } from '../model/game'
import type { Character, Item, Order, Table } from '../model/game'
import { findItem, inTheWay, slotsOf, stow, whyTaken, whyUnfit, wordItem } from './wear'

export const wordKit = (kit: Kit): string =>
  kit.school === 'weapon'
    ? `${kit.damage}, accuracy ${signed(kit.accuracy)}, speed ${signed(kit.speed)}, reach ${kit.reach} m`
    : `dodge ${signed(kit.dodge)}, absorbs ${kit.absorbs}`

/** Names an item in an answer. Items alike in all three ways are interchangeable. */
export const itemKey = ({ name, size, isWorn }: Item): string =>
  `${name}|${size}|${isWorn ? 'worn' : 'packed'}`

const distinct = (items: Item[]): Item[] => [
  ...new Map(items.map((item) => [itemKey(item), item])).values(),
]

/** One item goes on and one may come off for it. Out of a fight, the GM may hand over a new one. */
export function* askEquip(table: Table, actor: Character): Procedure<Order> {
  const { sheet } = actor
  const slots = ALL_SLOTS.map((slot) => ({ value: slot, label: SLOTS[slot] }))
  const options = [{ value: 'any', label: 'Any' } as const, ...slots]
  const slot = yield* choose({ key: 'slot', label: 'Slot', options, fallback: 'any', tucked: true })
  const unowned = allKit()
    .filter(
      ({ name }) => !sheet.gear.some((item) => item.name === name && item.size === sheet.size),
    )
    .map(({ name }) => ({ name, size: sheet.size, isWorn: false }))
  const choices = distinct([...sheet.gear, ...(table.fight ? [] : unowned)])
  const option = (item: Item): Option => {
    const kit = kitNamed(item.name)
    const words = wordItem(sheet, item)
    return {
      value: itemKey(item),
      label: item.isWorn
        ? `Take off the ${words}`
        : capitalised(findItem(sheet, item) ? words : `new ${words}`),
      hint: kit && wordKit(kit),
      whyNot: item.isWorn ? undefined : whyUnfit(actor, item),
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

  if (!item.isWorn) {
    // A like-for-like swap is one action. Anything else in the way has to come off first.
    const school = kitNamed(item.name)?.school
    const rivals = inTheWay(sheet, item)
    const swapped = rivals.find(({ name }) => kitNamed(name)?.school === school)
    const reason =
      whyUnfit(actor, item) ??
      whyTaken(
        item,
        rivals.filter((rival) => rival !== swapped),
      )
    if (reason) yield* objection(table, 'unfit', reason)
  }
  if (!findItem(sheet, item)) stow(sheet, item.name)
  return { kind: 'equip', item: { ...item } }
}

function* takeItem(owner: Character): Procedure<Item> {
  const { sheet } = owner
  const item = yield* pick({
    key: 'item',
    label: 'Item',
    from: distinct(sheet.gear),
    option: (each) => ({ value: itemKey(each), label: capitalised(wordItem(sheet, each)) }),
    none: `${owner.name} has no gear.`,
  })
  sheet.gear.splice(sheet.gear.indexOf(item), 1)
  return item
}

function* addItem(table: Table, actor: Character): Procedure {
  const { name } = yield* pick({
    key: 'item',
    label: 'Item',
    from: allKit(),
    option: (kit) => ({ value: kit.name, label: capitalised(kit.name), hint: wordKit(kit) }),
    none: 'There is no gear to choose from.',
  })
  const options = ALL_SIZES.map((value) => ({ value, label: SIZES[value].label }))
  const size = yield* choose({
    key: 'size',
    label: 'Size',
    options,
    fallback: actor.sheet.size,
  })
  const words = wordItem(actor.sheet, stow(actor.sheet, name, size))
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `${actor.name} gains the ${words}.`,
    who: [actor],
  })
}

function* dropItem(table: Table, actor: Character): Procedure {
  const { name } = yield* takeItem(actor)
  yield* title(`${actor.name} drops the ${name}`)
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `${actor.name} drops the ${name}.`,
    who: [actor],
  })
}

function* giveItem(table: Table, actor: Character): Procedure {
  const { name, size } = yield* takeItem(actor)
  const from = present(table).filter(({ id }) => id !== actor.id)
  const target = yield* pickCharacter({ key: 'target', label: 'To whom', from })
  stow(target.sheet, name, size)
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `${actor.name} gives ${target.name} the ${name}.`,
    who: [actor, target],
  })
}

/** Started from the sheet, beside the item. */
const OFF_THE_LIST = { group: 'Gear', offer: () => undefined }

export const gearActions: CharacterAction<Table>[] = [
  { ...OFF_THE_LIST, id: 'add-item', label: 'Add an item', run: addItem },
  { ...OFF_THE_LIST, id: 'drop-item', label: 'Drop an item', needs: 'nothing', run: dropItem },
  { ...OFF_THE_LIST, id: 'give-item', label: 'Give an item', needs: 'nothing', run: giveItem },
]
