/** A turn of ten seconds: everyone moves, then fires, and then brawls for two rounds. */
import { audienceFor } from '@main/rules/core/audience'
import { total } from '@shared/explained'
import { listed, signed } from '@shared/words'
import { choose, rollTogether, title, toggles } from '../../core/ask'
import { thrownBy } from '../../core/character'
import { opponents } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { beginRound } from '../../core/time'
import { termsInWords } from '../../core/working'
import { isStanding } from '../character/strength'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { aimAt, firstShotTerms, speedOf, STANCES } from './gunplay'
import { askPace } from './movement'

/** Dice that tie this often are stuck, and the listed order stands. */
const MOST_REROLLS = 5

const tiers = <Item>(items: Item[], rankOf: (item: Item) => number): Item[][] =>
  [...Map.groupBy(items, rankOf)].sort(([one], [other]) => one - other).map(([, tied]) => tied)

/** Lowest d100 first. Those who tie roll again among themselves. */
function* byLot(people: Character[], rerolls = 0): Procedure<Character[]> {
  if (people.length < 2 || rerolls > MOST_REROLLS) return people
  const rolls = yield* rollTogether(
    people.map((person) => ({
      key: `lot-${person.id}`,
      label: rerolls > 0 ? 'Tie-break' : 'Lowest first',
      row: person.name,
      dice: 'd100',
      ...thrownBy(person),
    })),
  )
  const order: Character[] = []
  for (const tied of tiers(people, (person) => rolls[people.indexOf(person)]?.total ?? 0)) {
    order.push(...(yield* byLot(tied, rerolls + 1)))
  }
  return order
}

function announce(table: Table, what: string, order: Character[]): string[] {
  const text = `Order of ${what}: ${listed(order.map(({ name }) => name)) || 'nobody'}.`
  table.log({ kind: 'fight', text, who: order, audience: 'gm' })
  return order.map(({ id }) => id)
}

export function* orderMovement(table: Table): Procedure<Character[]> {
  const order = yield* byLot(fighters(table).filter(isStanding))
  const movers = announce(table, 'movement', order)
  if (table.fight) Object.assign(table.fight.turns, { phase: 'movement', movers })
  return order
}

/** Higher goes first, and the surprised come after everyone else. */
export function brawlSpeed(table: Table, person: Character): number {
  const { stances } = turnOf(table, person)
  const isSurprised = STANCES.some(({ name, isSurprise }) => isSurprise && stances.includes(name))
  return speedOf(person.sheet) - (isSurprised ? 100 : 0)
}

export function* orderBrawl(
  table: Table,
  brawlers = fighters(table).filter(isStanding),
): Procedure<Character[]> {
  const order: Character[] = []
  for (const tied of tiers(brawlers, (person) => -brawlSpeed(table, person)))
    order.push(...(yield* byLot(tied)))
  const ids = announce(table, 'brawling', order)
  if (table.fight) Object.assign(table.fight.turns, { phase: 'brawling', brawlers: ids })
  return order
}

/** How someone moves, draws and aims this turn, which sets their first shot. */
export function* declare(table: Table, person: Character): Procedure {
  yield* title(`${person.name} declares`)
  const figure = turnOf(table, person)
  const pace = yield* askPace(table, person)
  // Standing still is a declaration too, and the tracker moves on to the next.
  figure.pace = pace.name
  figure.stances = yield* toggles({
    key: 'stances',
    label: 'First shot',
    options: STANCES.map(({ name, firstShot }) => ({
      value: name,
      label: `${name} ${signed(firstShot)}`,
    })),
    fallback: [...figure.stances],
  })
  const foes = opponents(table, person).filter(isStanding)
  const aimed = yield* choose({
    key: 'aim',
    label: 'Aims at',
    options: [
      { value: 'nobody', label: 'Nobody' },
      ...foes.map(({ id, name }) => ({ value: id, label: name })),
    ],
    fallback: foes.find(({ id }) => id === figure.target)?.id ?? 'nobody',
  })
  const target = foes.find(({ id }) => id === aimed)
  aimAt(figure, target?.id ?? null)
  const terms = firstShotTerms(table, person)
  table.log({
    kind: 'fight',
    text: `${person.name} is ${pace.name}${target ? `, and aims at ${target.name}` : ''}.`,
    detail: `First shot ${total(terms)}: ${termsInWords(terms) || 'no modifiers'}.`,
    who: target ? [person, target] : [person],
    audience: audienceFor(person),
  })
}

export function* nextTurn(table: Table): Procedure {
  const { fight } = table
  if (!fight) return
  for (const figure of Object.values(fight.turns.figures)) {
    const target = figure.target && table.find(figure.target)
    if (!target || !isStanding(target)) figure.target = null
    figure.drawn = figure.target ? (figure.shots > 0 ? 'fired' : 'aimed') : null
    Object.assign(figure, {
      pace: null,
      moved: 0,
      stances: [],
      shots: 0,
      reloaded: 0,
      blows: 0,
      instant: null,
    })
  }
  Object.assign(fight.turns, { phase: 'movement', movers: [], brawlers: [], firing: null })
  yield* beginRound(table, 'Turn')
}
