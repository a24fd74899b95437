/** Shops are stock lists. */
import { sameRef } from '@shared/ref'
import { capitalised, listed } from '@shared/words'
import { askNumber, askText, objection, pick, say, title } from '../ask'
import type { Character } from '../character'
import { isBuiltIn } from '../content'
import { coinsText, inCoins, payPrice, priceText } from '../currency'
import type { Shop } from '../gear'
import { itemName, masked } from '../item'
import type { Belongings, ItemEntry } from '../item'
import type { MenuItem } from '../menu'
import type { Procedure } from '../procedure'
import type { Table } from '../table'
import { lexiconOf, readGear } from './gear-text'
import { holderOf } from './holders'
import { askCount, askItem, askPrice } from './questions'
import { dealing, lotOf, lotText, mustAfford, receive, takeItem, talliesOf } from './transfer'

export interface Ware {
  shop: Shop
  entry: ItemEntry
  /** Of one, with the shop's markup. */
  price: number
  /** Missing for an item of the GM's that is sold without being listed. */
  line?: Shop['stock'][number]
}

export function waresOf(table: Table, shop: Shop): Ware[] {
  const { items } = table.ruleset.gear
  const catalogue = table.content(items)
  const ware = (entry: ItemEntry, line?: Ware['line']): Ware => {
    const price = Math.round((line?.price ?? entry.price ?? 0) * (1 + shop.markup / 100))
    return { shop, entry, price, line }
  }
  const stocked = shop.stock.map((line) =>
    ware(catalogue.called(line.name) ?? items.schema.parse({ name: line.name }), line),
  )
  const names = new Set(stocked.map(({ entry }) => entry.name))
  const isSold = ({ name, price, guise }: ItemEntry): boolean =>
    price !== undefined && !guise && !names.has(name) && !catalogue.original(name)
  return [...stocked, ...(shop.sellsOwn ? catalogue.own.filter(isSold).map((it) => ware(it)) : [])]
}

/** Those in this place come first, then those that are open everywhere, and then the rest. */
function shopsByNearness(table: Table): Shop[] {
  const rank = (shop: Shop): number =>
    shop.at ? (sameRef(shop.at, table.here) ? 0 : 3) : isBuiltIn(shop) || shop.sellsOwn ? 1 : 2
  return table.content(table.ruleset.gear.shops).all.toSorted((a, b) => rank(a) - rank(b))
}

export const waresOnSale = (table: Table): Ware[] =>
  shopsByNearness(table).flatMap((shop) => waresOf(table, shop))

function* askWare(table: Table): Procedure<Ware> {
  const { currency } = table.ruleset.gear
  const offer = ({ price, shop }: Ware): string => `${priceText(currency, price)} (${shop.name})`
  const [, wares] = yield* pick({
    key: 'ware',
    label: 'What',
    from: [...Map.groupBy(waresOnSale(table), ({ entry }) => entry.name)],
    option: ([name, all]) => ({
      value: name,
      label: capitalised(name),
      hint: listed(all.map(offer), 'or'),
    }),
    none: 'No shop has anything to sell.',
  })
  return yield* pick({
    key: 'market',
    label: 'From',
    tucked: wares.length === 1,
    from: wares,
    option: ({ shop, price }) => ({
      value: shop.name,
      label: shop.name,
      hint: priceText(currency, price),
    }),
    fallback: wares.find(({ line }) => line?.count !== 0) ?? wares[0],
  })
}

function* purchase(
  table: Table,
  who: Character,
  price: number,
  goods: string,
  handedOver: () => Belongings,
): Procedure {
  const { currency } = table.ruleset.gear
  const [buyer, cost] = [holderOf(who), priceText(currency, price)]
  yield* mustAfford(table, buyer, price, cost)
  yield* dealing(table, [buyer], function* () {
    payPrice(currency, who.sheet.coins, price)
    const lot = handedOver()
    receive(table, buyer, lot, true)
    const spent = talliesOf(table, 'spent', { gear: [], coins: inCoins(currency, price) }, who)
    const tallies = [...spent, ...talliesOf(table, 'gained', lot, who)]
    return { text: `${who.name} pays ${cost} for: ${goods}.`, tallies }
  })
}

export const buy: MenuItem = {
  id: 'buy',
  label: 'Buy',
  hint: 'From a shop’s stock.',
  needs: 'life',
  *run(table, who) {
    const { gear } = table.ruleset
    const { shop, entry, line, price: listedPrice } = yield* askWare(table)
    const each = gear.asking ? yield* gear.asking(table, listedPrice) : listedPrice
    const range = { min: 1, max: 9999, fallback: entry.lot ?? 1 }
    const count = yield* askNumber({ key: 'count', label: 'How many', ...range })
    const price = yield* askPrice(table, 'In all', count * each)
    const goods = itemName(masked(entry), count)
    yield* title(`${who.name} buys ${goods}`)
    if (line?.count !== undefined) {
      if (count > line.count)
        yield* objection(table, 'sold-out', `${shop.name} has ${line.count || 'none'} left.`)
      line.count = Math.max(0, line.count - count)
    }
    yield* purchase(table, who, price, goods, () =>
      gear.deliver?.(table, entry, count) || entry.isService
        ? lotOf()
        : lotOf(gear.make(entry, count)),
    )
    const bought = { entry, listed: count * listedPrice }
    if (gear.paid) yield* gear.paid(table, who, { amount: price, reason: entry.name, bought })
    yield* say(`${who.name} has ${coinsText(gear.currency, who.sheet.coins)} left.`, 'faint')
  },
}

export const buyUnlisted: MenuItem = {
  id: 'buy-unlisted',
  label: 'Buy something else',
  hint: 'What no shop lists, at a price that you name.',
  needs: 'life',
  *run(table, who) {
    const lot = readGear(lexiconOf(table), yield* askText({ key: 'goods', label: 'What' }))
    const goods = lotText(table, lot)
    yield* title(`${who.name} buys ${goods}`)
    const amount = yield* askPrice(table, 'In all')
    yield* purchase(table, who, amount, goods, () => lot)
    const { paid } = table.ruleset.gear
    if (paid) yield* paid(table, who, { amount, reason: goods })
  },
}

/** Asks the price, and pays it for whatever `handOver` parts with. Returns that price. */
export function* bargain(
  table: Table,
  who: Character,
  { goods, offer, handOver }: { goods: string; offer?: number; handOver?(): void },
): Procedure<number> {
  const { currency } = table.ruleset.gear
  const price = yield* askPrice(table, 'In all', offer && Math.floor(offer))
  yield* dealing(table, [holderOf(who)], function* () {
    handOver?.()
    const lot = { gear: [], coins: inCoins(currency, price) }
    receive(table, holderOf(who), lot)
    const text = `${who.name} gets ${priceText(currency, price)} for: ${goods}.`
    return { text, tallies: talliesOf(table, 'gained', lot, who) }
  })
  return price
}

export const sell: MenuItem = {
  id: 'sell',
  label: 'Sell',
  hint: 'For half of what it is worth, unless you name another price.',
  needs: 'life',
  appliesTo: (_, { sheet }) => sheet.gear.length > 0,
  *run(table, who) {
    const stack = yield* askItem(table, who.sheet.gear, `${who.name} has nothing to sell.`)
    const count = yield* askCount(stack, 1)
    // What nobody has identified fetches only what it seems to be worth.
    const seems = table.content(table.ruleset.gear.items).called(stack.name)
    const worth = (stack.trueName ? undefined : stack.price) ?? seems?.price ?? 0
    yield* bargain(table, who, {
      goods: itemName(stack, count),
      offer: (count * worth) / 2,
      handOver: () => takeItem(table, holderOf(who), stack, count),
    })
  },
}
