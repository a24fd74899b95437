/** Sharing out a hoard: coins evenly, and each thing to whoever has room. */
import type { Option } from '@shared/actions'
import type { Tally } from '@shared/log'
import { refuse } from '@shared/refusal'
import type { TableAction } from '../action'
import { choose, pickCharacters, say } from '../ask'
import { isPc } from '../character'
import type { Character } from '../character'
import { coinCount, evenShares } from '../currency'
import type { Belongings } from '../item'
import type { Procedure } from '../procedure'
import type { Table } from '../table'
import { holderOf, isEmpty } from './holders'
import { calledHolder, filled } from './looting'
import { askCoins, roomOf, stackLabel, takers } from './questions'
import { keyOf } from './stacks'
import { dealing, lotText, receive, takeCoins, takeItem, talliesOf } from './transfer'

const [EVENLY, LEFT] = ['evenly', 'left']

const optionFor = ({ id, name }: Character): Option => ({ value: id, label: name })

function* askSharers(from: Character[]): Procedure<Character[]> {
  const fallback = from.filter(isPc)
  const sharers = yield* pickCharacters({ key: 'sharers', label: 'Among', from, fallback })
  return sharers.length > 0 ? sharers : refuse('Choose somebody to share it among.')
}

function accountOf(
  table: Table,
  shares: { who: Character; lot: Belongings }[],
): { text: string; tallies: Tally[] } {
  const paid = shares.filter(({ lot }) => !isEmpty(lot))
  const lines = paid.map(({ who, lot }) => ` ${who.name}: ${lotText(table, lot)}.`)
  const tallies = paid.flatMap(({ who, lot }) => talliesOf(table, 'gained', lot, who))
  return { text: `Shared out.${lines.join('')}`, tallies }
}

/** A bounty or a fee, which lay in no hoard. */
export const shareReward: TableAction = {
  id: 'share-reward',
  label: 'Share out a reward',
  *run(table) {
    const coins = yield* askCoins(table, {})
    const sharers = yield* askSharers(takers(table))
    if (coinCount(coins) === 0) return yield* say('Say how much.', 'faint')
    const purses = evenShares(table.ruleset.gear.currency, coins, sharers.length)
    const shares = sharers.map((who, at) => ({ who, lot: { gear: [], coins: purses[at] ?? {} } }))
    yield* dealing(table, sharers.map(holderOf), function* () {
      for (const { who, lot } of shares) receive(table, holderOf(who), lot)
      return accountOf(table, shares)
    })
  },
}

export const shareOut: TableAction = {
  id: 'share-out',
  label: 'Share out',
  *run(table, call) {
    const from = filled(calledHolder(table, call))
    const everyone = takers(table)
    const [options, chosen] = [everyone.map(optionFor), yield* askSharers(everyone)]
    const shares = everyone.map((who) => ({ who, lot: { gear: [], coins: {} } as Belongings }))
    const sharers = shares.filter(({ who }) => chosen.includes(who))

    yield* dealing(table, everyone.map(holderOf), function* () {
      const { coins } = yield* takeCoins(table, from, { ...from.has.coins })
      const purses = evenShares(table.ruleset.gear.currency, coins, sharers.length)
      sharers.forEach(({ who, lot }, place) => {
        lot.coins = purses[place] ?? {}
        receive(table, holderOf(who), lot)
      })
      for (const [key, stack] of from.has.gear.map(
        (it) => [keyOf(from.has.gear, it), it] as const,
      )) {
        const byRoom = sharers.toSorted(
          (a, b) =>
            roomOf(table, b.who) - roomOf(table, a.who) || a.lot.gear.length - b.lot.gear.length,
        )
        const { count } = stack
        const to = yield* choose({
          key: `share-${key}`,
          label: stackLabel(table, stack),
          options: [
            ...(count > 1 ? [{ value: EVENLY, label: 'Evenly' }] : []),
            ...options,
            { value: LEFT, label: 'Leave it' },
          ],
          fallback: count > 1 ? EVENLY : byRoom[0]?.who.id,
        })
        const among = to === EVENLY ? byRoom : shares.filter(({ who }) => who.id === to)
        for (const [place, { who, lot }] of among.slice(0, count).entries()) {
          const part = takeItem(table, from, stack, Math.ceil((count - place) / among.length))
          receive(table, holderOf(who), part)
          lot.gear.push(...part.gear)
        }
      }
      const { text, tallies } = accountOf(table, shares)
      return { text, tallies: from.hoard?.isParty ? [] : tallies }
    })
  },
}
