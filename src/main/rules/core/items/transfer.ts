/** The one way that things and coins change hands. */
import type { Audience, Tally, Verb } from '@shared/log'
import { ref } from '@shared/ref'
import { listed, numeral } from '@shared/words'
import { objection, say } from '../ask'
import { audienceFor } from '../audience'
import type { Character } from '../character'
import { addCoins, coinCount, coinsText, payCoins, worthOf } from '../currency'
import type { Purse } from '../currency'
import type { Load } from '../gear'
import { itemName } from '../item'
import type { Belongings, Item } from '../item'
import type { Procedure } from '../procedure'
import type { Table } from '../table'
import { groundAt, keep, weightIn } from './holders'
import type { Holder } from './holders'
import { fit } from './outfit'
import { stow, take } from './stacks'

export const lotOf = (...gear: Item[]): Belongings => ({ gear, coins: {} })

/** "2 torches, rope and 4 sp". */
export function lotText(table: Table, { gear, coins }: Belongings): string {
  const money = coinCount(coins) > 0 ? [coinsText(table.ruleset.gear.currency, coins)] : []
  return listed([...gear.map((item) => itemName(item, item.count)), ...money]) || 'nothing'
}

/** With `isFitted`, a weapon or armour is put to use if nothing else is. */
export function receive(table: Table, to: Holder, lot: Belongings, isFitted = false): void {
  for (const item of lot.gear) {
    if (isFitted && to.who) fit(table.ruleset.gear, to.who.sheet, item)
    else stow(to.has.gear, item)
  }
  addCoins(to.has.coins, lot.coins)
  keep(table, to)
}

export function takeItem(table: Table, from: Holder, stack: Item, count?: number): Belongings {
  const lot = lotOf(take(from.has.gear, stack, count))
  keep(table, from)
  return lot
}

export function takeAll(table: Table, from: Holder): Belongings {
  const lot = { gear: from.has.gear.splice(0), coins: { ...from.has.coins } }
  addCoins(from.has.coins, lot.coins, -1)
  keep(table, from)
  return lot
}

/** Change is made. Overruled, someone with too little parts with all that they have. */
export function* takeCoins(table: Table, from: Holder, coins: Purse): Procedure<Belongings> {
  const { currency } = table.ruleset.gear
  yield* mustAfford(table, from, worthOf(currency, coins), coinsText(currency, coins))
  payCoins(currency, from.has.coins, coins)
  keep(table, from)
  return { gear: [], coins }
}

export function* mustAfford(table: Table, from: Holder, price: number, asked: string): Procedure {
  const { currency } = table.ruleset.gear
  if (price <= worthOf(currency, from.has.coins)) return
  const reason = `That is ${asked}, and ${from.name} has ${coinsText(currency, from.has.coins)}.`
  yield* objection(table, 'too-dear', reason)
}

/** Lets something fall where its owner stands, as a thrown or a knocked-away weapon does. */
export function letFall(table: Table, who: Character, stack: Item, count?: number): Item {
  const fallen = take(who.sheet.gear, stack, count)
  receive(table, groundAt(table, who), lotOf(fallen))
  return fallen
}

function toll(was: Load, { penalty, limit, hindrance }: Load): string {
  if (penalty === (was.penalty ?? 0)) return ''
  if (penalty !== undefined) return `, penalty ${numeral(was.penalty ?? 0)} → ${numeral(penalty)}`
  return hindrance ? ` of ${limit}, ${hindrance}` : ` of ${limit}`
}

/** Call before a change. The result shows each one's load, and words any change in how it tells. */
export function weighUp(table: Table, people: Character[]): () => Procedure<string> {
  const { gear } = table.ruleset
  const before = people.map((who) => gear.load?.(table, who))
  return function* () {
    let news = ''
    for (const [place, who] of people.entries()) {
      const [was, now] = [before[place], gear.load?.(table, who)]
      if (!was || !now || (was.carried === now.carried && was.hindrance === now.hindrance)) continue
      const state = now.hindrance ? `is now ${now.hindrance}` : 'has no penalty now'
      const isNews = now.hindrance !== was.hindrance
      const tone = !isNews ? 'faint' : now.carried > was.carried ? 'bad' : 'good'
      yield* say(`${who.name}: load ${was.carried} → ${now.carried}${toll(was, now)}`, tone)
      if (isNews) news += ` ${who.name} ${state}.`
    }
    return news
  }
}

export function talliesOf(table: Table, verb: Verb, lot: Belongings, who?: Character): Tally[] {
  const { items, currency } = table.ruleset.gear
  const things = lot.gear.map(({ name, trueName, count }): Tally => {
    const entry = trueName ? undefined : table.content(items).called(name)
    return { verb, what: name, amount: count, ref: entry && ref(items.kind, entry.id), who }
  })
  const coins = currency.coins.flatMap(({ key }): Tally[] => {
    const amount = lot.coins[key] ?? 0
    if (amount === 0) return []
    const { decimal } = currency
    return [
      decimal
        ? { verb, what: `${decimal.word}s`, amount: amount / 100, who }
        : { verb, what: key, amount, who },
    ]
  })
  return [...things, ...coins]
}

/** What is put by in a hoard that is not the party's is the GM's own business. */
function audienceOf(holders: Holder[], people: Character[]): Audience {
  if (people.length > 0) return audienceFor(...people)
  return holders.some(({ hoard }) => hoard?.isParty) ? 'everyone' : 'gm'
}

/** Call before a change. The result objects if it has overloaded a cart or a beast. */
function mindLimits(table: Table, holders: Holder[]): () => Procedure {
  const before = holders.map((holder) => weightIn(table, holder))
  return function* () {
    for (const [place, holder] of holders.entries()) {
      const { who, hoard, name } = holder
      const weight = weightIn(table, holder)
      if (weight <= (before[place] ?? 0)) continue
      if (hoard?.limit && weight > hoard.limit)
        yield* objection(
          table,
          'overloaded',
          `That makes ${weight} in ${name}, which bears ${hoard.limit}.`,
        )
      if (who && table.ruleset.gear.load?.(table, who).isTooMuch)
        yield* objection(table, 'overloaded', `${name} cannot move under so much.`)
    }
  }
}

interface Dealing {
  text: string
  tallies?: Tally[]
}

/** Does something to what these hold, shows what it does to their load, and logs it. */
export function* dealing(
  table: Table,
  holders: Holder[],
  deal: () => Procedure<Dealing>,
): Procedure {
  const who = holders.flatMap((holder) => holder.who ?? [])
  const compare = weighUp(table, who)
  const objectIfOverloaded = mindLimits(table, holders)
  const { text, tallies } = yield* deal()
  const news = yield* compare()
  yield* objectIfOverloaded()
  const audience = audienceOf(holders, who)
  table.log({ kind: 'supplies', audience, text: text + news, who, tallies })
}
