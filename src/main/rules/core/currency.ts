/** A game's money. Prices are counted in its smallest coin. */
import { z } from 'zod'
import { refuse } from '@shared/refusal'
import { folded, readNumber } from '@shared/words'

export interface Coin {
  /** As it is written after a number: "sp". */
  key: string
  label: string
  worth: number
  /** Prices and change are not given in it. */
  isRare?: boolean
}

export interface Currency {
  /** Dearest first, down to one that is worth 1. */
  coins: [Coin, ...Coin[]]
  /** For money that is written as a decimal, such as $12.50. Its one coin is the hundredth. */
  decimal?: { sign: string; word: string }
}

/** How many of each coin, by key. */
export type Purse = Record<string, number>

export const MOST_COINS = 1_000_000_000

export const DOLLARS: Currency = {
  coins: [{ key: 'cents', label: 'Cents', worth: 1 }],
  decimal: { sign: '$', word: 'dollar' },
}

export const purseSchema = ({
  coins,
}: Currency): z.ZodPrefault<z.ZodObject<Record<string, z.ZodDefault<z.ZodInt>>>> =>
  z
    .object(Object.fromEntries(coins.map(({ key }) => [key, z.int().min(0).default(0)])))
    .prefault({})

export function coinCount(purse: Purse): number {
  let count = 0
  for (const key in purse) count += purse[key] ?? 0
  return count
}

export const worthOf = ({ coins }: Currency, purse: Purse): number =>
  coins.reduce((sum, { key, worth }) => sum + (purse[key] ?? 0) * worth, 0)

export function addCoins(purse: Purse, more: Purse, times = 1): void {
  for (const [key, amount] of Object.entries(more)) purse[key] = (purse[key] ?? 0) + amount * times
}

/** An amount as prices are quoted and change is given. */
export function inCoins({ coins }: Currency, amount: number): Purse {
  const purse: Purse = {}
  let left = amount
  for (const { key, worth, isRare } of coins) {
    purse[key] = isRare ? 0 : Math.floor(left / worth)
    left -= purse[key] * worth
  }
  return purse
}

/** "2 sp, 40 cp", or "$12.50". */
export function coinsText(currency: Currency, purse: Purse): string {
  const { coins, decimal } = currency
  if (decimal) return decimal.sign + (worthOf(currency, purse) / 100).toFixed(2).replace('.00', '')
  const held = coins.filter(({ key }) => purse[key])
  return held.map(({ key }) => `${purse[key]} ${key}`).join(', ') || `0 ${coins.at(-1)?.key}`
}

export const priceText = (currency: Currency, amount: number): string =>
  coinsText(currency, inCoins(currency, amount))

/** Pays with the smallest coins first, since they weigh most for their worth, and takes change. */
export function payPrice(currency: Currency, purse: Purse, amount: number): void {
  let owed = amount
  for (const { key, worth } of currency.coins.toReversed()) {
    const given = Math.min(purse[key] ?? 0, Math.max(0, Math.ceil(owed / worth)))
    addCoins(purse, { [key]: -given })
    owed -= given * worth
  }
  if (owed < 0) addCoins(purse, inCoins(currency, -owed))
}

/** Parts with those very coins as far as the purse has them, and changes others for the rest. */
export function payCoins(currency: Currency, purse: Purse, coins: Purse): void {
  let owed = 0
  for (const { key, worth } of currency.coins) {
    const given = Math.min(purse[key] ?? 0, coins[key] ?? 0)
    addCoins(purse, { [key]: -given })
    owed += ((coins[key] ?? 0) - given) * worth
  }
  payPrice(currency, purse, owed)
}

/** Shares that differ by at most the smallest coin. Coins are broken only where they must be. */
export function evenShares(currency: Currency, purse: Purse, ways: number): Purse[] {
  const each: Purse = {}
  let odd = 0
  for (const { key, worth, isRare } of currency.coins) {
    const changed = isRare ? 0 : Math.floor(odd / worth)
    const count = (purse[key] ?? 0) + changed
    each[key] = Math.floor(count / ways)
    odd += ((count % ways) - changed) * worth
  }
  return Array.from({ length: ways }, (_, place) => {
    const share = { ...each }
    addCoins(share, inCoins(currency, Number(place < odd)))
    return share
  })
}

const SUM =
  /(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:[.,]\d+)?) ?(\p{L}+)(?: (?:pieces?|coins?))?(?:,? and |, ?| |$)/guy

const figureOf = (text: string): number => readNumber(text) ?? Number(text.replaceAll(',', ''))

function coinNamed({ coins, decimal }: Currency, word: string): [Coin, number] | undefined {
  const stem = (name: string): string => folded(name).replace(/s$/, '')
  if (stem(word) === decimal?.word) return [coins[0], 100]
  const coin = coins.find(({ key, label }) => [key, label].map(stem).includes(stem(word)))
  return coin && [coin, 1]
}

/** Reads "4 sp", "1 gold and 20cp", "$2.50" or "3 dollars". Undefined unless all of it is money. */
export function readCoins(currency: Currency, typed: string): Purse | undefined {
  const { sign, word } = currency.decimal ?? {}
  const plain = folded(typed)
  const text = sign && plain.startsWith(sign) ? `${plain.slice(sign.length).trim()} ${word}` : plain
  const sums = [...text.matchAll(SUM)]
  if (text === '' || sums.map(([all]) => all).join('') !== text) return undefined
  const purse: Purse = {}
  for (const [, figure = '', name = ''] of sums) {
    const [coin, each = 1] = coinNamed(currency, name) ?? []
    if (!coin) return undefined
    const count = figureOf(figure) * each
    const [whole, worth] = [Math.floor(count + 1e-6), count * coin.worth]
    if (count > MOST_COINS) refuse(`“${typed}” is more money than can be counted.`)
    if (Math.abs(worth - Math.round(worth)) > 1e-4)
      refuse(`No coin is small enough for “${typed}”.`)
    addCoins(purse, { [coin.key]: whole })
    addCoins(purse, inCoins(currency, Math.round(worth) - whole * coin.worth))
  }
  return purse
}

/** A bare number is in the smallest coin, or in whole dollars. */
export function readPrice(currency: Currency, typed: string): number {
  const unit = currency.decimal?.word ?? currency.coins.at(-1)?.key
  const coins = readCoins(currency, typed) ?? readCoins(currency, `${typed} ${unit}`)
  if (coins) return worthOf(currency, coins)
  return refuse(`A price is written like “${priceText(currency, 250)}”, not “${typed}”.`)
}
