/** The questions that dealings in gear share. */
import type { Option } from '@shared/actions'
import { sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { askNumber, askText, pick } from '../ask'
import type { Character } from '../character'
import { derivedText } from '../content'
import { coinCount, MOST_COINS, priceText, readPrice } from '../currency'
import type { Purse } from '../currency'
import { isDead } from '../incapacity'
import { itemName } from '../item'
import type { Item } from '../item'
import type { Procedure } from '../procedure'
import { party, present } from '../table'
import type { Table } from '../table'
import { holderOf, locationAnswer, partyHoards } from './holders'
import type { Holder } from './holders'
import { notesOn, lexiconOf } from './gear-text'
import { keyOf } from './stacks'

/** For the GM: it gives the real name, and whatever tells this one from others of that name. */
export function stackLabel(table: Table, stack: Item): string {
  const notes = stack.trueName ? [`really ${stack.trueName}`] : notesOn(lexiconOf(table), stack)
  const isPlain =
    notes.length === 0 ||
    (!stack.trueName && !table.content(table.ruleset.gear.items).original(stack.name))
  return capitalised(itemName(stack, stack.count)) + (isPlain ? '' : ` (${notes.join(', ')})`)
}

export const stackOption = (table: Table, gear: readonly Item[], stack: Item): Option => ({
  value: keyOf(gear, stack),
  label: stackLabel(table, stack),
  hint: derivedText(table.ruleset.gear.statsOf(stack, stack.count)),
})

export function askItem<Of extends Item>(
  table: Table,
  gear: Of[],
  none: string,
  from = gear,
): Procedure<Of> {
  const option = (stack: Of): Option => stackOption(table, gear, stack)
  const fallback = from.length === 1 ? from[0] : undefined
  return pick({ key: 'item', label: 'What', from, option, fallback, none })
}

export function* askCount({ count }: Item, fallback: number): Procedure<number> {
  const label = `How many of ${count}`
  return yield* askNumber({
    key: 'count',
    label,
    min: 1,
    max: count,
    fallback: Math.min(count, fallback),
    tucked: count === 1,
  })
}

/** Each coin has its own box. Decimal money has one, in whole dollars. */
export function* askCoins(table: Table, fallback: Purse): Procedure<Purse> {
  const { coins, decimal } = table.ruleset.gear.currency
  const [unit, fractional] = decimal ? [100, true] : [1, false]
  const purse: Purse = {}
  for (const { key } of coins) {
    const named = decimal ? { key: decimal.word, label: decimal.sign } : { key, label: key }
    const range = { min: 0, max: MOST_COINS, fractional, fallback: (fallback[key] ?? 0) / unit }
    purse[key] = Math.round(unit * (yield* askNumber({ ...named, ...range, row: 'Coins' })))
  }
  return purse
}

/** The answers that `askCoins` would take for these. */
export function coinAnswers(table: Table, purse: Purse): Record<string, number> {
  const { coins, decimal } = table.ruleset.gear.currency
  if (decimal) return { [decimal.word]: coinCount(purse) / 100 }
  return Object.fromEntries(coins.map(({ key }) => [key, purse[key] ?? 0]))
}

export function* askPrice(table: Table, label: string, fallback?: number): Procedure<number> {
  const { currency } = table.ruleset.gear
  const [placeholder, usual] = [250, fallback].map((it) =>
    it === undefined ? it : priceText(currency, it),
  )
  return readPrice(currency, yield* askText({ key: 'price', label, placeholder, fallback: usual }))
}

export function roomOf(table: Table, who: Character): number {
  const load = table.ruleset.gear.load?.(table, who)
  return load ? load.limit - load.carried : 0
}

/** The party's living members who are here. */
export const takers = (table: Table): Character[] => {
  const here = new Set(present(table))
  return party(table).filter((who) => here.has(who) && !isDead(table, who))
}

/** Those who could be handed something: the party, its hoards, and then anyone else here. */
export function recipients(table: Table): Holder[] {
  const others = present(table).filter((who) => sideOf(who) !== 'party' && !isDead(table, who))
  return [...takers(table).map(holderOf), ...partyHoards(table), ...others.map(holderOf)]
}

function holderOption(table: Table, { location, name, who, hoard }: Holder): Option {
  const load = who && table.ruleset.gear.load?.(table, who)
  const hint = load && `Load ${load.carried} of ${load.limit}`
  return { value: locationAnswer(location), label: hoard?.name || capitalised(name), hint }
}

/** A click on a card or a token answers it, and so does dropping something there. */
export function askHolder(
  table: Table,
  question: { label: string; from: Holder[]; fallback?: Holder },
): Procedure<Holder> {
  if (question.from.length === 0) refuse('There is nobody here to take it.')
  const option = (holder: Holder): Option => holderOption(table, holder)
  return pick({ ...question, key: 'target', ofCharacters: true, option })
}

/** Unless someone is named, whoever has most room for it steps forward. */
export function askTaker(table: Table, source?: Holder, named?: Character): Procedure<Holder> {
  const from = recipients(table).filter(({ hoard }) => !hoard || hoard.id !== source?.hoard?.id)
  const [roomiest] = takers(table).sort((a, b) => roomOf(table, b) - roomOf(table, a))
  const fallback = [named, roomiest].flatMap((one) =>
    from.filter(({ who }) => one && who === one),
  )[0]
  return askHolder(table, { label: 'Taken by', from, fallback })
}
