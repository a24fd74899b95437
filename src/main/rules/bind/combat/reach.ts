/** Moving, and who is near whom. Without a map, everyone is within reach. */
import { audienceFor } from '@main/rules/core/audience'
import { count } from '@shared/words'
import { objection } from '../../core/ask'
import type { Route } from '../../core/board'
import { areWalledApart } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { moveOf } from '../character/numbers'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { readyToAct, spendAp } from '../turns/action-points'
import { findsTheWay } from './blindness'

export const stepsBetween = (
  { board }: Table,
  one: Character,
  other: Character,
): number | undefined => board?.range(one.id, other.id)

/** A diagonal neighbour counts, however the map measures diagonals. */
export function isInReach(table: Table, one: Character, other: Character): boolean {
  const { board } = table
  const steps = stepsBetween(table, one, other)
  if (!board || steps === undefined) return true
  const isDiagonalDear = board.grid.shape === 'square' && board.grid.diagonals === 'two'
  const [here, there] = [board.cellOf(one.id), board.cellOf(other.id)]
  const isAtCorner =
    isDiagonalDear &&
    here &&
    there &&
    Math.abs(here.q - there.q) === 1 &&
    Math.abs(here.r - there.r) === 1
  return (
    (isAtCorner || steps <= 1.5 * board.unitsPerCell) && !areWalledApart(board, one.id, other.id)
  )
}

/** Objects if a wall is in the way, or the target is more than `range` steps off. */
export function* aimAt(
  table: Table,
  who: Character,
  target: Character,
  range = Infinity,
): Procedure {
  if (areWalledApart(table.board, who.id, target.id))
    yield* objection(table, 'walled', `A wall hides ${target.name}.`)
  yield* keepInRange(table, who, target, range)
}

export function* keepInRange(
  table: Table,
  who: Character,
  target: Character,
  range: number,
): Procedure {
  const steps = Math.round(stepsBetween(table, who, target) ?? 0)
  if (steps <= range) return
  const reason = `${target.name} is ${steps} steps off, and the range is ${count(range, 'step')}.`
  yield* objection(table, 'out-of-range', reason)
}

export const apToRun = ({ sheet }: Character, steps: number): number =>
  Math.ceil(steps / moveOf(sheet))

/** Pays for a run, which ends any guard kept by or over the runner. False if they lose their way. */
export function* run(table: Table, who: Character, steps: number): Procedure<boolean> {
  const turn = turnOf(table, who)
  const ap = apToRun(who, steps)
  yield* readyToAct(table, who)
  if (turn && ap > Math.max(1, turn.ap)) {
    yield* objection(table, 'too-far', `That takes ${ap} AP, and ${who.name} has ${turn.ap}.`)
  }
  const held = who.sheet.effects.find(({ withId, escapeTn }) => withId ?? escapeTn)
  if (held) yield* objection(table, 'held', `${who.name} must break free first (${held.name}).`)
  if (!(yield* findsTheWay(table, who))) return false

  const soFar = turn?.run ?? 0
  spendAp(table, who, ap)
  if (turn) Object.assign(turn, { run: soFar + steps, wardId: null })
  for (const other of Object.values(table.fight?.turns.of ?? {})) {
    if (other.wardId === who.id) other.wardId = null
  }
  const text = `${who.name} moves ${count(Math.round(steps), 'step')} for ${ap} AP.`
  table.log({ kind: 'fight', text, who: [who], audience: audienceFor(who) })
  return true
}

export function* moveAlong(table: Table, who: Character, { cells, cost }: Route): Procedure {
  const end = cells.at(-1)
  if (end && (yield* run(table, who, cost))) table.board?.place(who.id, end)
}
