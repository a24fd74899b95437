import type { Sheet } from '../model/sheet'

export type Coins = Sheet['coins']

/** In copper, dearest first. */
export const WORTH = { gp: 1000, sp: 100, cp: 1 } as const

export const COINS = ['gp', 'sp', 'cp'] as const

export const coinCount = ({ cp, sp, gp }: Coins): number => cp + sp + gp

export const worthOf = (coins: Coins): number =>
  COINS.reduce((sum, coin) => sum + coins[coin] * WORTH[coin], 0)

/** "2 sp, 40 cp". */
export const coinsText = (coins: Coins): string =>
  COINS.filter((coin) => coins[coin] > 0)
    .map((coin) => `${coins[coin]} ${coin}`)
    .join(', ') || '0 cp'

/** As prices are quoted and change is given: in silver and copper. */
export const inSilver = (copper: number): Coins => ({
  gp: 0,
  sp: Math.floor(copper / WORTH.sp),
  cp: copper % WORTH.sp,
})

export const priceText = (copper: number): string => coinsText(inSilver(copper))

export function addCoins(purse: Coins, more: Coins): void {
  for (const coin of COINS) purse[coin] += more[coin]
}

/** Pays with the smallest coins first, since they weigh most for their worth, and takes change. */
export function pay(purse: Coins, copper: number): void {
  let owed = copper
  for (const coin of COINS.toReversed()) {
    const given = Math.min(purse[coin], Math.max(0, Math.ceil(owed / WORTH[coin])))
    purse[coin] -= given
    owed -= given * WORTH[coin]
  }
  if (owed < 0) addCoins(purse, inSilver(0 - owed))
}
