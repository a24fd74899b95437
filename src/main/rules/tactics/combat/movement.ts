import { objection } from '../../core/ask'
import type { Route } from '../../core/board'
import { isFreeFor } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { moveOf } from '../character/numbers'
import { report } from '../character/report'
import { stateOf } from '../model/game'
import type { Character, Spent, Stance } from '../model/game'
import { hexCount, hexesLeft, isMidMove, spend } from './budget'
import type { DeedContext } from './deed'

export const whyNoSprint = ({ sheet }: Character, { wasProne }: Spent): string | undefined =>
  sheet.stance === 'prone' || wasProne
    ? 'All-Out Move cannot be taken while Prone, or from it.'
    : undefined

export const whyStuck = ({ name, sheet }: Character): string | undefined =>
  sheet.isRestrained ? `${name} is restrained, and cannot move.` : undefined

export const whyNotStance = (from: Stance, to: Stance): string | undefined =>
  from === 'prone' && to === 'standing' ? 'From Prone, Kneeling comes before Standing.' : undefined

/** Makes the Standard Action a Move, or at twice the pace an All-Out Move. */
export function* setOff({ table, actor }: DeedContext, pace: 1 | 2): Procedure {
  const state = stateOf(table, actor)
  const name = pace === 1 ? 'Move' : 'All-Out Move'
  if (state.spent.pace >= pace) return
  if (isMidMove(state.spent)) state.spent.standard = name
  else yield* spend(table, actor, 'standard', name)
  state.spent.pace = pace
  if (pace === 2) state.allOut = 'move'
}

/** Goes hex by hex while anyone waits for a foe to come near. False if stopped on the way. */
export function* walk(doing: DeedContext, { cells, cost }: Route): Procedure<boolean> {
  const { table, actor } = doing
  const states = Object.values(table.fight?.turns.states ?? {})
  const isWatched = states.some(({ wait }) => wait?.on === 'nears')
  stateOf(table, actor).spent.hexes += cost
  for (const cell of isWatched ? cells : cells.slice(-1)) {
    const isEnd = cell === cells.at(-1)
    if (!table.board || !(isEnd || isFreeFor(table.board, actor.id, cell))) continue
    table.board.place(actor.id, cell)
    if (!(yield* doing.provoke('nears'))) return false
  }
  return true
}

/** Covers a route with the cheapest thing that will: the free step, a Move or an All-Out Move. */
export function* travel(doing: DeedContext, route: Route): Procedure {
  const { table, actor } = doing
  const { spent } = stateOf(table, actor)
  const stuck = whyStuck(actor)
  if (stuck) yield* objection(table, 'restrained', stuck)
  else if (
    !spent.hasStopped &&
    route.cost > hexesLeft(actor, spent) &&
    (spent.standard === null || isMidMove(spent))
  ) {
    const isSprint = spent.hexes + route.cost > moveOf(actor.sheet)
    const reason = isSprint && whyNoSprint(actor, spent)
    if (reason) yield* objection(table, 'prone', reason)
    yield* setOff(doing, isSprint ? 2 : 1)
  }
  const left = hexesLeft(actor, spent)
  if (route.cost > left && !stuck) {
    const reason = `That is ${hexCount(route.cost)}, and ${actor.name} has ${left} left this turn.`
    yield* objection(table, 'too-far', reason)
  }
  const end = route.cells.at(-1)
  if (end && table.board && !isFreeFor(table.board, actor.id, end)) {
    yield* objection(table, 'taken', 'Someone is in that hex already.')
  }
  if (!(yield* doing.provoke('moves'))) return
  const verb = ['steps', 'moves', 'sprints'][spent.pace]
  report(table, [actor], `${actor.name} ${verb} ${hexCount(route.cost)}.`)
  yield* walk(doing, route)
}

export function reachOf(figure: Character, spent: Spent): { distance: number; cost: string }[] {
  const move = moveOf(figure.sheet)
  const bands = [{ distance: hexesLeft(figure, spent), cost: spent.pace ? 'Move' : 'Free step' }]
  if (spent.standard === null) bands.push({ distance: move - spent.hexes, cost: 'Move' })
  if (
    (spent.standard === null || isMidMove(spent)) &&
    !spent.hasStopped &&
    !whyNoSprint(figure, spent)
  ) {
    bands.push({ distance: 2 * move - spent.hexes, cost: 'All-Out Move' })
  }
  return bands.filter(({ distance }, at) => distance > (bands[at - 1]?.distance ?? 0))
}
