/** What stands between an attacker and a foe who is out of reach on the map. */
import type { Option } from '@shared/actions'
import { distance } from '@shared/geometry/grid'
import { count } from '@shared/words'
import { choose, confirm, objection } from '../../core/ask'
import type { Board, Route } from '../../core/board'
import { approach, areWalledApart } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { moveOf } from '../character/numbers'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { isBlind } from './blindness'
import { apToRun, isInReach, moveAlong, stepsBetween } from './reach'

/** Something else to do about a foe who cannot be reached. */
export interface Alternative extends Option {
  run(): Procedure
}

const PRESS_ON: Option = { value: 'press-on', label: 'Strike from here' }

const priceOf = (who: Character, { cost }: Route): string =>
  `${count(Math.round(cost), 'step')}, ${apToRun(who, cost)} AP`

function arrives(board: Board, { cells }: Route, who: Character, foe: Character): boolean {
  const [end, goal] = [cells.at(-1), board.cellOf(foe.id)]
  if (!end || !goal || board.isWalledOff(end, goal)) return false
  return distance({ ...board.grid, diagonals: 'one' }, end, goal) <= Math.max(foe.size, who.size)
}

function whyOutOfReach(table: Table, who: Character, foe: Character): string {
  if (areWalledApart(table.board, who.id, foe.id))
    return `A wall stands between ${who.name} and ${foe.name}.`
  const steps = Math.round(stepsBetween(table, who, foe) ?? 0)
  return `${foe.name} is ${steps} steps from ${who.name}, out of reach.`
}

/** Runs up to a foe if that leaves an AP to strike with. False if they do something else instead. */
export function* closeIn(
  table: Table,
  who: Character,
  foe: Character,
  others: Alternative[] = [],
): Procedure<boolean> {
  const { board } = table
  const goal = board?.cellOf(foe.id)
  if (!board || !goal || isInReach(table, who, foe)) return true
  const ap = turnOf(table, who)?.ap ?? 0
  const route = approach(board, who.id, goal, { length: Math.max(1, ap) * moveOf(who.sheet) })
  if (route && apToRun(who, route.cost) < ap && arrives(board, route, who, foe)) {
    const label = `Close in first: ${priceOf(who, route)}`
    if (yield* confirm({ key: 'close-in', label, fallback: true })) {
      yield* moveAlong(table, who, route)
      // The blind can lose their way.
      return !isBlind(who) || isInReach(table, who, foe)
    }
  }

  const alternatives = [...others]
  if (route) {
    const label = `Run nearer: ${priceOf(who, route)}`
    alternatives.unshift({ value: 'run', label, run: () => moveAlong(table, who, route) })
  }
  const options = [...alternatives.map(({ value, label }) => ({ value, label })), PRESS_ON]
  const chosen =
    alternatives.length > 0 &&
    (yield* choose({ key: 'instead', label: 'Out of reach', options, fallback: PRESS_ON.value }))
  const alternative = alternatives.find(({ value }) => value === chosen)
  yield* alternative?.run() ?? objection(table, 'out-of-reach', whyOutOfReach(table, who, foe))
  return !alternative
}
