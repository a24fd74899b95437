/** Whatever has been dropped, looted or harvested waits on the ground. */
import { refuse } from '@shared/refusal'
import { listed } from '@shared/words'
import { pickCharacter } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { party } from '../../core/table'
import { load } from '../character/load'
import { watchPenalty } from '../character/narrate'
import { hp } from '../character/pools'
import { stow, take } from '../inventory/belongings'
import { addCoins, coinCount, COINS, coinsText } from '../inventory/coins'
import type { Character, Table, TableAction } from '../model/game'
import { itemName } from '../model/item'
import { askCount, askItem, weighUp } from './handling'

/** Whoever has most room for it steps forward. */
function askTaker(table: Table): Procedure<Character> {
  const from = party(table).filter(({ presence, sheet }) => presence === 'present' && !sheet.isDead)
  const room = ({ sheet }: Character): number => hp(sheet) - load(sheet)
  const [fallback] = from.toSorted((a, b) => room(b) - room(a))
  const hint = ({ sheet }: Character): string => `Load ${load(sheet)}`
  return pickCharacter({ key: 'target', label: 'Taken by', from, fallback, hint })
}

const pickUp: TableAction = {
  id: 'pick-up',
  label: 'Pick up',
  *run(table) {
    const item = yield* askItem(table.memory.ground, 'Nothing is on the ground.')
    const who = yield* askTaker(table)
    const count = yield* askCount(item, item.count)
    const [compare, penaltyChange] = [weighUp(table, [who]), watchPenalty(table, who)]
    const taken = take(table.memory.ground, item.name, count)
    if (taken) stow(who.sheet.gear, taken)
    yield* compare()
    const tallies = [{ verb: 'gained', what: item.name, amount: count, who } as const]
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text: `${who.name} picks up: ${itemName(item, count)}.${penaltyChange()}`,
      who: [who],
      tallies,
    })
  },
}

const pickUpCoins: TableAction = {
  id: 'pick-up-coins',
  label: 'Pick up the coins',
  *run(table) {
    const coins = { ...table.memory.groundCoins }
    if (coinCount(coins) === 0) refuse('No coins are on the ground.')
    const who = yield* askTaker(table)
    const compare = weighUp(table, [who])
    addCoins(who.sheet.coins, coins)
    table.memory.groundCoins = { cp: 0, sp: 0, gp: 0 }
    yield* compare()
    const tallies = COINS.filter((coin) => coins[coin] > 0).map(
      (what) => ({ verb: 'gained', what, amount: coins[what], who }) as const,
    )
    table.log({
      kind: 'supplies',
      audience: 'everyone',
      text: `${who.name} pockets ${coinsText(coins)}.`,
      who: [who],
      tallies,
    })
  },
}

const leaveBehind: TableAction = {
  id: 'leave-behind',
  label: 'Leave the rest',
  instant: true,
  *run(table) {
    const { ground, groundCoins } = table.memory
    const things = [
      ...ground.map((item) => itemName(item, item.count)),
      ...(coinCount(groundCoins) > 0 ? [coinsText(groundCoins)] : []),
    ]
    if (things.length === 0) refuse('Nothing is on the ground.')
    Object.assign(table.memory, { ground: [], groundCoins: { cp: 0, sp: 0, gp: 0 } })
    table.log({ kind: 'supplies', audience: 'everyone', text: `Left behind: ${listed(things)}.` })
  },
}

export const groundActions = [pickUp, pickUpCoins, leaveBehind]
