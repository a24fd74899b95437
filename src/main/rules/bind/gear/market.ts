import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { askNumber, askText, choose, objection, pick, say } from '../../core/ask'
import { creatures } from '../bestiary/creatures'
import { record, watchPenalty } from '../character/narrate'
import { equip } from '../inventory/belongings'
import { itemNamed, wares } from '../inventory/catalogue'
import type { Ware } from '../inventory/catalogue'
import { addCoins, coinsText, pay, priceText, WORTH, worthOf } from '../inventory/coins'
import { readGear, readWeight } from '../inventory/gear-text'
import { cycleOf } from '../model/clock'
import type { Character, Table } from '../model/game'
import { itemName, weightText } from '../model/item'
import type { MenuItem } from '../prompts/menu'
import { weighUp } from './handling'

const MARKETS = [
  { value: 'bailey', label: 'Bailey' },
  { value: 'town', label: 'Town' },
] as const

const ASKING = [
  { value: 'listed', label: 'List price' },
  { value: 'marked', label: 'Marked up', hint: 'A fifth more, as a stallholder would ask.' },
] as const

/** What a seller asks, in whichever coin the thing is priced. `shift` is their whim. */
export function askingPrice(base: number, { isCopperInSables = false, shift = 0 } = {}): number {
  const raised = base + Math.floor(base / 5) + (isCopperInSables ? 3 : 0)
  const shifted = raised > 5 ? raised + shift : raised
  return shifted > 22 ? shifted - (shifted % 5) : shifted
}

function markedUp(table: Table, copper: number): number {
  if (copper >= WORTH.sp) return askingPrice(copper / WORTH.sp) * WORTH.sp
  return askingPrice(copper, { isCopperInSables: cycleOf(table) === 'Sables' })
}

const pricesOf = ({ price }: Ware): string =>
  MARKETS.flatMap(({ value }) =>
    price[value] ? `${priceText(price[value])} in a ${value}` : [],
  ).join(', ')

function deliver(table: Table, who: Character, ware: Ware, count: number): void {
  const beast = creatures().find(({ name }) => name === ware.animal)
  if (!beast) return ware.isService ? undefined : equip(who.sheet, itemNamed(ware.name, count))
  for (let bought = 0; bought < count; bought++) {
    const owned = table
      .characters('companion')
      .filter(({ drawnFrom }) => drawnFrom === beast.name).length
    table.add({
      ...beast,
      name: owned > 0 ? `${beast.name} ${owned + 1}` : beast.name,
      drawnFrom: beast.name,
      role: 'companion',
    })
  }
}

const buy: MenuItem = {
  id: 'buy',
  label: 'Buy',
  hint: 'From the price list.',
  *run(table, who) {
    const ware = yield* pick({
      key: 'ware',
      label: 'What',
      from: wares().filter(pricesOf),
      option: (each) => ({ value: each.name, label: capitalised(each.name), hint: pricesOf(each) }),
    })
    const options = MARKETS.filter(({ value }) => ware.price[value])
    const market = yield* choose({
      key: 'market',
      label: 'In a',
      options,
      fallback: options[0]?.value,
    })
    const asking = yield* choose({
      key: 'asking',
      label: 'At',
      options: ASKING,
      fallback: 'listed',
      tucked: true,
    })
    const listedPrice = ware.price[market] ?? 0
    const count = yield* askNumber({
      key: 'count',
      label: 'How many',
      min: 1,
      max: ware.animal ? 12 : 999,
      fallback: 1,
      row: 'Order',
    })
    const fallback = count * (asking === 'marked' ? markedUp(table, listedPrice) : listedPrice)
    const price = yield* askNumber({
      key: 'price',
      label: 'Copper in all',
      min: 0,
      fallback,
      row: 'Order',
    })
    const { coins } = who.sheet
    if (price > worthOf(coins))
      yield* objection(
        table,
        'too-dear',
        `That is ${priceText(price)}, and ${who.name} has ${coinsText(coins)}.`,
      )
    const [compare, penaltyChange] = [weighUp(table, [who]), watchPenalty(table, who)]
    pay(coins, price)
    deliver(table, who, ware, count)
    yield* compare()
    yield* say(`${who.name} has ${coinsText(coins)} left.`, 'faint')
    record(
      table,
      'supplies',
      who,
      `${who.name} pays ${priceText(price)} for: ${itemName(ware, count)}.${penaltyChange()}`,
    )
  },
}

const acquire: MenuItem = {
  id: 'acquire',
  label: 'Add gear',
  hint: 'Found or given, from the list or of your own.',
  *run(table, who) {
    const suggestions = wares()
      .filter((ware) => !ware.isService && !ware.animal)
      .map(({ name }) => name)
    const text = yield* askText({
      key: 'gear',
      label: 'What',
      placeholder: '3 torches, rope, 40 cp',
      suggestions,
    })
    const { items, coins, unknown } = readGear(text)
    for (const name of unknown) {
      const typed = yield* askText({
        key: `weight-${name}`,
        label: `Weight of “${name}”`,
        placeholder: '2, 1/3, or 0 if tiny',
        fallback: '1',
      })
      const weight =
        readWeight(typed) ?? refuse(`A Weight is a number or a fraction, not “${typed}”.`)
      items.push(...readGear(`${name.replace(/[()]/g, '')} (weight ${weightText(weight)})`).items)
    }
    const [compare, penaltyChange] = [weighUp(table, [who]), watchPenalty(table, who)]
    for (const item of items) equip(who.sheet, item)
    addCoins(who.sheet.coins, coins)
    yield* compare()
    record(table, 'supplies', who, `${who.name} gains: ${text}.${penaltyChange()}`)
  },
}

export const market = [acquire, buy]
