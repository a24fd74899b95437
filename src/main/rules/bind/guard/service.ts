/** Rank and debt in the night guard. */
import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { confirm, objection, pick, say, title } from '../../core/ask'
import { inCoins, priceText, worthOf } from '../../core/currency'
import { holderOf } from '../../core/items/holders'
import { askPrice } from '../../core/items/questions'
import { newItem } from '../../core/items/supplies'
import { grant } from '../../core/items/handling'
import { dealing, lotOf, takeCoins, talliesOf } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { record } from '../character/narrate'
import { check } from '../checks/check'
import type { Character, CharacterAction, Table } from '../model/game'
import { currency } from '../model/item'
import { DEFAULT_TN } from '../model/outcome'
import { DIGGER, FODDER, HUNTER, rankAt, RANKS, rungOfRank } from '../model/ranks'

export const money = (copper: number): string => priceText(currency, copper)

export function whyNotPromoted({ name, sheet }: Character): string | undefined {
  const rung = rungOfRank(sheet)
  if (rung === RANKS.length - 1) return `${name} can rise no higher.`
  if (rung >= DIGGER && rung < HUNTER && sheet.debt > 0)
    return `${name} cannot rise while owing the temple ${money(sheet.debt)}.`
}

export function setRank(table: Table, who: Character, rung: number): void {
  who.sheet.rank = rankAt(rung).name
  const article = rung === FODDER ? '' : 'a '
  record(table, 'character', who, `${who.name} is now ${article}${who.sheet.rank}.`)
}

/** `outcome` words what is left to pay. */
export function* handOver(
  table: Table,
  who: Character,
  { copper, to, outcome = '' }: { copper: number; to: string; outcome?: string },
): Procedure {
  yield* dealing(table, [holderOf(who)], function* () {
    const lot = yield* takeCoins(table, holderOf(who), inCoins(currency, copper))
    const text = `${who.name} pays ${to} ${money(copper)}${outcome}.`
    return { text, tallies: talliesOf(table, 'spent', lot, who) }
  })
}

export const stillOwing = (copper: number): string =>
  copper > 0 ? `, and still owes ${money(copper)}` : ', and owes nothing more'

/** As much as they have, unless the Judge names another sum. */
export function* askInstalment(table: Table, who: Character, owed: number): Procedure<number> {
  const most = Math.min(owed, worthOf(currency, who.sheet.coins))
  const copper = yield* askPrice(table, `Of ${money(owed)}`, most)
  return Math.min(owed, copper) || refuse(`${who.name} has nothing to pay with.`)
}

function* payTemple(table: Table, who: Character, copper: number): Procedure {
  const { sheet } = who
  const wasInDebt = sheet.debt > 0
  sheet.debt = Math.max(0, sheet.debt - copper)
  const outcome = wasInDebt ? stillOwing(sheet.debt) : ''
  yield* handOver(table, who, { copper, to: 'the temple', outcome })
  if (wasInDebt && sheet.debt === 0 && rungOfRank(sheet) === DIGGER) setRank(table, who, HUNTER)
}

/** Only the temple may sell a monster's body. Its share goes first against any debt. */
export function* templeShare(table: Table, who: Character, price: number): Procedure {
  const { sheet } = who
  if (rungOfRank(sheet) < FODDER) return
  const share = sheet.concept === 'Thief' && sheet.debt > 0 ? 75 : 50
  const label = `Through the temple, which takes ${share}%`
  if (!(yield* confirm({ key: 'temple', label, fallback: true }))) return
  if (rungOfRank(sheet) === FODDER) setRank(table, who, DIGGER)
  const copper = Math.round((price * share) / 100)
  if (copper > 0) yield* payTemple(table, who, copper)
}

export const IN_THE_GUARD = { group: 'Night guard', needs: 'life', offer: () => undefined } as const

const payDebt: CharacterAction = {
  ...IN_THE_GUARD,
  id: 'pay-debt',
  label: 'Pay the temple',
  *run(table, who) {
    const owed = who.sheet.debt || refuse(`${who.name} owes the temple nothing.`)
    yield* payTemple(table, who, yield* askInstalment(table, who, owed))
  },
}

const promote: CharacterAction = {
  ...IN_THE_GUARD,
  id: 'promote',
  label: 'Promote',
  *run(table, who) {
    const rung = rungOfRank(who.sheet)
    const next = rung < FODDER ? HUNTER : rung + 1
    yield* say(`${rankAt(next).name}: ${rankAt(next).earnedBy.toLowerCase()}.`, 'faint')
    const reason = whyNotPromoted(who)
    if (reason) yield* objection(table, 'held-back', reason)
    setRank(table, who, next)
  },
}

/** In the jotter's own order: a tie gets the next. */
export const STORES = [
  ...['longsword', 'maul', 'shortsword', 'partial leather', 'partial chain', 'chalk'],
  ...['medical kit', 'mirror', 'ration', 'rope', 'tinder box', 'torch', 'wine', 'writing kit'],
  'bagpipes',
]

const askJotter: CharacterAction = {
  ...IN_THE_GUARD,
  id: 'ask-jotter',
  label: 'Ask the jotter for kit',
  *run(table, who) {
    const wanted = yield* pick({
      key: 'wanted',
      label: 'For',
      from: STORES,
      option: (name) => ({ value: name, label: capitalised(name) }),
    })
    const asking = { name: 'Asking the jotter', attribute: 'charisma', skill: 'empathy' } as const
    const { outcome } = yield* check(table, who, { ...asking, tn: DEFAULT_TN })
    if (outcome === 'danger') return
    const next = STORES[(STORES.indexOf(wanted) + 1) % STORES.length]
    const given = outcome === 'tie' && next ? next : wanted
    yield* grant(table, holderOf(who), lotOf(newItem(table, given)))
    yield* title(`${who.name} asks the jotter for kit`)
  },
}

export const serviceActions = [payDebt, promote, askJotter]
