/** Editing and rolling a shop's stock. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, pick, roll, say, title } from '@main/rules/core/ask'
import { derivedText } from '@main/rules/core/content'
import { priceText, readPrice } from '@main/rules/core/currency'
import { seeded } from '@main/rules/core/dice/random'
import { accepted } from '@main/rules/core/field-values'
import type { Shop } from '@main/rules/core/gear'
import { MOST_OF_ONE_THING, realName } from '@main/rules/core/item'
import { countAndName, gearEntries, lexiconOf, readGear } from '@main/rules/core/items/gear-text'
import { locationAnswer } from '@main/rules/core/items/holders'
import { waresOf } from '@main/rules/core/items/shopping'
import type { ShopView } from '@shared/contract/items'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import { editable, entryWithId } from '../content/entries'
import type { CampaignTable } from '../core/campaign-table'
import { placeOptions } from './places'

export function editableShop(table: CampaignTable, id: string): Shop {
  const { shops } = table.ruleset.gear
  const shop = editable(table, shops, entryWithId(table, shops, id))
  table.label = `Change ${shop.name}`
  return shop
}

export function shopView(table: CampaignTable, shop: Shop): ShopView {
  const { currency, statsOf } = table.ruleset.gear
  const rows = waresOf(table, shop).map(({ entry, price, line }, place) => ({
    line: line ? place : null,
    name: entry.name,
    icon: entry.icon,
    detail: derivedText(statsOf({ ...entry, price: 0 })),
    price: priceText(currency, price),
    count: `${line?.count ?? ''}`,
    buy: { label: 'Buy', call: { id: 'buy', answers: { ware: entry.name, market: shop.name } } },
  }))
  return {
    rows,
    where: shop.at ? locationAnswer(shop.at) : '',
    places: [{ value: '', label: 'Wherever they are' }, ...placeOptions(table)],
    roll: { label: 'Roll the stock', call: { id: rollStock.id, answers: { shop: shop.id } } },
  }
}

export function addStock(table: CampaignTable, shop: Shop, text: string): void {
  const isCounted = gearEntries(text).some((entry) => countAndName(entry)[1] !== entry)
  const { gear } = readGear(lexiconOf(table), text)
  if (gear.length === 0) refuse('Name something to sell, as in “3 lanterns, rope”.')
  for (const item of gear) {
    const name = realName(item)
    const listedPrice = lexiconOf(table).catalogue.called(name)?.price
    shop.stock = shop.stock.filter((line) => line.name !== name)
    shop.stock.unshift({
      name,
      price: item.price === listedPrice ? undefined : item.price,
      count: item.count > 1 || (isCounted && gear.length === 1) ? item.count : undefined,
    })
  }
}

const COUNT = {
  label: 'How many',
  input: { kind: 'number', min: 0, max: MOST_OF_ONE_THING },
} as const

/** Emptied, a price goes back to the item's own, and a count to no limit. */
export function setLine(
  table: CampaignTable,
  shop: Shop,
  place: number,
  field: 'price' | 'count',
  typed: string,
): void {
  const line = shop.stock[place] ?? refuse('That is no longer in stock.')
  if (typed.trim() === '') line[field] = undefined
  else if (field === 'count') line.count = Number(accepted(COUNT, typed))
  else line.price = readPrice(table.ruleset.gear.currency, typed.trim())
}

const MOST_NAMED = 12

/** Our own ruling: each thing on a price list may be in, within a fifth of its price. */
export const rollStock: TableAction<CampaignTable> = {
  id: 'roll-stock',
  label: 'Roll the stock',
  *run(table, { answers }) {
    const { shops } = table.ruleset.gear
    const lists = shops.builtIn()
    const shop = editableShop(table, String(answers?.shop))
    yield* title(`Roll the stock of ${shop.name}`)
    const option = ({ name }: Shop) => ({ value: name, label: name })
    const fallback = lists.find(({ name }) => name === shop.name) ?? lists[0]
    const list = yield* pick({
      key: 'list',
      label: 'From the price list of',
      from: lists,
      option,
      fallback,
    })
    const chance = yield* askNumber({
      key: 'chance',
      label: 'Chance of each thing, in 6',
      min: 1,
      max: 6,
      fallback: 2,
    })
    // One throw seeds all the picks, so that nobody is asked for each.
    const seed = yield* roll({
      key: 'stock',
      label: 'Which stock it has',
      dice: '1D10000',
      gm: true,
    })
    const random = seeded(seed.total)
    const wares = waresOf(table, list).filter(() => random(1, 6) <= chance)
    shop.sellsOwn = false
    shop.stock = wares.map(({ entry, price }) => {
      const asked = (price * random(8, 12)) / 10
      return {
        name: entry.name,
        price: Number(Math.max(1, Math.round(asked)).toPrecision(2)),
        count: entry.isService ? undefined : random(1, 6) * (entry.lot ?? 1),
      }
    })
    const names = shop.stock.slice(0, MOST_NAMED).map(({ name }) => name)
    const more = wares.length > MOST_NAMED ? [`${wares.length - MOST_NAMED} more`] : []
    yield* say(`In stock: ${listed([...names, ...more]) || 'nothing'}.`)
    const text = `${shop.name} has ${count(wares.length, 'thing')} in stock.`
    table.log({ kind: 'supplies', audience: 'gm', text })
  },
}
