/** Taking what lies about: on the ground, in a hoard, or on the fallen. */
import type { ActionCall } from '@shared/calls'
import { sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { capitalised, rollCall } from '@shared/words'
import type { TableAction } from '../action'
import { confirm, title, toggles } from '../ask'
import { isPc } from '../character'
import type { Character } from '../character'
import { addCoins, coinCount } from '../currency'
import { canAct, isDown } from '../incapacity'
import type { Belongings } from '../item'
import type { Procedure } from '../procedure'
import { present } from '../table'
import type { Table } from '../table'
import { askLot, grant, identify } from './handling'
import { answeredLocation, groundAt, holderAt, holderOf, holdersHere, isEmpty } from './holders'
import type { Holder } from './holders'
import { askCoins, askCount, askHolder, askItem, askTaker, recipients, takers } from './questions'
import { stow } from './stacks'
import { dealing, lotText, receive, takeAll, takeCoins, takeItem } from './transfer'
import { talliesOf, weighUp } from './transfer'

/** The location that a call gives under a key, or else the ground here. */
export function calledHolder(table: Table, { answers }: ActionCall, key = 'from'): Holder {
  const answer = answers?.[key]
  return answer
    ? holderAt(table, answeredLocation(String(answer)))
    : (holdersHere(table)[0] ?? holderAt(table, table.here))
}

export function filled(from: Holder): Holder {
  const where = from.hoard?.name ? 'in' : 'on'
  return isEmpty(from.has) ? refuse(`Nothing is ${where} ${from.name}.`) : from
}

/** A hoard's name may be a secret, so only the party's own are named. */
function* taking(
  table: Table,
  from: Holder,
  to: Holder,
  part: () => Procedure<Belongings>,
): Procedure {
  yield* dealing(table, [to, ...(from.who ? [from] : [])], function* () {
    const lot = yield* part()
    const things = lotText(table, lot)
    receive(table, to, lot)
    yield* title(`${capitalised(to.name)} takes ${things}`)
    const isOurs = from.hoard?.isParty === true
    const verb = isOurs || from.who ? `takes from ${from.name}` : 'picks up'
    const text = to.who ? `${to.name} ${verb}: ${things}.` : `Put in ${to.name}: ${things}.`
    return { text, tallies: isOurs ? [] : talliesOf(table, 'gained', lot, to.who) }
  })
}

const pickUp: TableAction = {
  id: 'pick-up',
  label: 'Pick up',
  *run(table, call) {
    const from = filled(calledHolder(table, call))
    const stack = yield* askItem(table, from.has.gear, 'There are only coins.')
    const to = yield* askTaker(table, from)
    const count = yield* askCount(stack, stack.count)
    yield* taking(table, from, to, function* () {
      return takeItem(table, from, stack, count)
    })
  },
}

const pickUpCoins: TableAction = {
  id: 'pick-up-coins',
  label: 'Pick up the coins',
  *run(table, call) {
    const from = filled(calledHolder(table, call))
    const to = yield* askTaker(table, from)
    const coins = yield* askCoins(table, from.has.coins)
    if (coinCount(coins) === 0) refuse('There are no coins to take.')
    yield* taking(table, from, to, () => takeCoins(table, from, coins))
  },
}

const takeEverything: TableAction = {
  id: 'take-all',
  label: 'Take all',
  *run(table, call) {
    const from = filled(calledHolder(table, call))
    yield* taking(table, from, yield* askTaker(table, from), function* () {
      return takeAll(table, from)
    })
  },
}

const leaveBehind: TableAction = {
  id: 'leave-behind',
  label: 'Leave the rest',
  instant: true,
  *run(table, call) {
    const text = `Left behind: ${lotText(table, takeAll(table, filled(calledHolder(table, call))))}.`
    table.log({ kind: 'supplies', audience: 'everyone', text })
  },
}

/** To whoever the call names, by `target`, or anywhere at all, by `to`. */
const grantAction: TableAction = {
  id: 'grant',
  label: 'Give something',
  *run(table, call) {
    const lot = yield* askLot(table)
    const to = call.answers?.to ? calledHolder(table, call, 'to') : yield* askTaker(table)
    yield* grant(table, to, lot)
  },
}

const identifyFound: TableAction = {
  id: 'identify-found',
  label: 'Identify',
  run: (table, call) => identify(table, calledHolder(table, call)),
}

const hasLoot = (table: Table, who: Character): boolean => isDown(table, who) && !isEmpty(who.sheet)

export const lootable = (table: Table): Character[] =>
  present(table).filter((who) => sideOf(who) !== 'party' && hasLoot(table, who))

/** With nobody to take it, each one's things are laid out where they fell. */
function* loot(table: Table, fallen: Character[], to?: Holder): Procedure {
  const found: Belongings = { gear: [], coins: {} }
  const taker = to?.who ? [to.who] : []
  const compare = weighUp(table, taker)
  for (const who of fallen) {
    const lot = takeAll(table, holderOf(who))
    receive(table, to ?? groundAt(table, who), lot)
    for (const item of lot.gear) stow(found.gear, { ...item, state: undefined })
    addCoins(found.coins, lot.coins)
  }
  const taken = to?.who ? ` ${to.name} takes it.` : to ? ` It goes in ${to.name}.` : ''
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `Found on ${rollCall(fallen)}: ${lotText(table, found)}.${taken}${yield* compare()}`,
    who: [...fallen, ...taker],
    tallies: to && talliesOf(table, 'gained', found, to.who),
  })
}

/** Asked as a fight ends, while the fallen are still there. */
export function* offerLoot(table: Table, fallen: Character[]): Procedure {
  const laden = fallen.filter((who) => hasLoot(table, who))
  const question = { key: 'loot', label: 'Loot the fallen', fallback: true }
  const isAnyoneUp = takers(table).some((who) => canAct(table, who) && isPc(who))
  if (laden.length > 0 && isAnyoneUp && (yield* confirm(question))) yield* loot(table, laden)
}

/** What someone had stays behind when they are cleared away. */
export function dropAll(table: Table, who: Character): void {
  if (!isEmpty(who.sheet)) receive(table, groundAt(table, who), takeAll(table, holderOf(who)))
}

const lootAction: TableAction = {
  id: 'loot',
  label: 'Loot the fallen',
  *run(table) {
    const bodies = present(table).filter((who) => hasLoot(table, who))
    if (bodies.length === 0) refuse('Nobody here has fallen with anything on them.')
    const ids = yield* toggles({
      key: 'fallen',
      label: 'Whom',
      options: bodies.map(({ id, name, sheet }) => ({
        value: id,
        label: name,
        hint: lotText(table, sheet),
      })),
      fallback: lootable(table).map(({ id }) => id),
    })
    const fallen = bodies.filter(({ id }) => ids.includes(id))
    const ground = holderAt(table, table.here)
    const from = [ground, ...recipients(table).filter(({ who }) => !who || !bodies.includes(who))]
    const to = yield* askHolder(table, { label: 'To', from, fallback: ground })
    if (fallen.length > 0) yield* loot(table, fallen, to === ground ? undefined : to)
  },
}

export const lootingActions = [
  pickUp,
  pickUpCoins,
  takeEverything,
  leaveBehind,
  grantAction,
  identifyFound,
  lootAction,
]
