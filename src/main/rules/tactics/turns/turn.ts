/** Whose turn it is to do a deed. */
import { objection } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { isOut } from '../character/numbers'
import { actingFigure, endTurn, nextUp } from '../combat/order'
import { nothingSpent, stateOf } from '../model/game'
import type { Character, Table, Spent } from '../model/game'
import { endWait } from './wait'

/** The one acting has used their Standard Action and this figure is next, so the turn can pass. */
function isUpNext(table: Table, figure: Character): boolean {
  const acting = actingFigure(table)
  if (!table.fight || acting?.id === figure.id || nextUp(table)?.id !== figure.id) return false
  return !acting || isOut(acting) || stateOf(table, acting).spent.standard !== null
}

const isHolding = (table: Table, figure: Character, deedId: string): boolean =>
  stateOf(table, figure).wait?.deed === deedId

/** What a deed would find spent: nothing, if it opens a new turn or was held for this moment. */
export const spentBefore = (table: Table, figure: Character, deedId: string): Spent =>
  isUpNext(table, figure) || isHolding(table, figure, deedId)
    ? nothingSpent()
    : stateOf(table, figure).spent

export function whyNotNow(table: Table, figure: Character, deedId: string): string | undefined {
  if (isOut(figure)) return
  const acting = actingFigure(table)
  if (!acting || acting.id === figure.id || !table.fight?.fighters.includes(figure.id)) return
  if (isHolding(table, figure, deedId) || isUpNext(table, figure)) return
  return `It is ${acting.name}’s turn.`
}

export function* takeTurn(table: Table, figure: Character, deedId: string): Procedure {
  const reason = whyNotNow(table, figure, deedId)
  if (reason) yield* objection(table, 'not-now', reason)
  else if (isHolding(table, figure, deedId)) endWait(table, figure)
  else if (isUpNext(table, figure)) yield* endTurn(table)
}
