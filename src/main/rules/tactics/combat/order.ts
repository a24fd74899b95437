/** The initiative order, and the turn as it passes down it. */
import { sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { listed } from '@shared/words'
import { rollTogether } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { beginRound } from '../../core/time'
import { isGms } from '../character/check'
import { isOut } from '../character/numbers'
import { report } from '../character/report'
import { nothingSpent, stateOf, stateSchema } from '../model/game'
import type { Character, Table, Turns } from '../model/game'
import { loseFocus } from './focus'

export const turnsOf = (table: Table): Turns =>
  table.fight?.turns ?? refuse('There is no fight under way.')

export const inOrder = (table: Table): Character[] =>
  table.fight?.turns.order.map((id) => table.find(id)).filter((figure) => !!figure) ?? []

export const actingFigure = (table: Table): Character | undefined =>
  table.find(table.fight?.turns.acting ?? '')

/** Everyone still to take a turn this round, the one acting included. */
export const yetToAct = (table: Table): Character[] =>
  inOrder(table).filter((figure) => !stateOf(table, figure).hasHadTurn && !isOut(figure))

function outranks(table: Table, one: Character, other: Character): boolean {
  const lead =
    stateOf(table, one).initiative - stateOf(table, other).initiative ||
    one.sheet.agi - other.sheet.agi ||
    Number(sideOf(one) === 'party') - Number(sideOf(other) === 'party')
  return lead > 0
}

/** Slots newcomers in without moving anyone else. Whoever lands above the turn waits a round. */
export function* rollInitiative(table: Table, newcomers: Character[]): Procedure {
  const turns = turnsOf(table)
  const rolls = yield* rollTogether(
    newcomers.map((figure) => ({
      key: `initiative-${figure.id}`,
      label: figure.name,
      row: 'Initiative',
      dice: '1d6',
      isPrelude: true,
      terms: [{ source: 'AGI', value: figure.sheet.agi }],
      by: figure.name,
      gm: isGms(figure),
    })),
  )
  newcomers.forEach((figure, index) => {
    turns.states[figure.id] = stateSchema.parse({ initiative: rolls[index]?.total })
    const above = inOrder(table).findIndex((other) => outranks(table, figure, other))
    const place = above < 0 ? turns.order.length : above
    stateOf(table, figure).hasHadTurn = place <= turns.order.indexOf(turns.acting ?? '')
    turns.order.splice(place, 0, figure.id)
  })
  const scores = inOrder(table).map((each) => `${each.name} (${stateOf(table, each).initiative})`)
  report(table, newcomers, `Initiative: ${listed(scores)}.`, { audience: 'gm' })
  if (turns.acting === null) passTurn(table)
}

export function startTurn(table: Table, figure: Character): void {
  const state = stateOf(table, figure)
  turnsOf(table).acting = figure.id
  if (state.wait) {
    report(table, [figure], `${figure.name} waited in vain, and loses the ${state.wait.label}.`)
  }
  // Concentration outlasts its turn only for the sake of a Wait.
  if (state.focus && state.focus.round < (table.fight?.round ?? 0) - 1) loseFocus(table, figure)
  Object.assign(state, { spent: nothingSpent(), allOut: null, wait: null })
}

/** Gives the turn to the highest who has not had one, if the round has anyone left. */
export function passTurn(table: Table): void {
  const [next] = yetToAct(table)
  if (next) startTurn(table, next)
  else turnsOf(table).acting = null
}

export function* endTurn(table: Table): Procedure {
  const figure = actingFigure(table)
  if (figure) {
    const state = stateOf(table, figure)
    state.hasHadTurn = true
    if (!state.wait && state.focus?.round !== table.fight?.round) loseFocus(table, figure)
  }
  if (yetToAct(table).length === 0 && !inOrder(table).every(isOut)) {
    for (const state of Object.values(turnsOf(table).states)) state.hasHadTurn = false
    yield* beginRound(table)
  }
  passTurn(table)
}

/** Who will act once the present turn ends. */
export function nextUp(table: Table): Character | undefined {
  const { acting } = turnsOf(table)
  const waiting = yetToAct(table).find(({ id }) => id !== acting)
  return waiting ?? inOrder(table).find((figure) => !isOut(figure))
}

export function leaveOrder(table: Table, figure: Character): void {
  const turns = turnsOf(table)
  turns.order = turns.order.filter((id) => id !== figure.id)

  turns.states = Object.fromEntries(turns.order.map((id) => [id, stateOf(table, { id })]))
  if (turns.acting === figure.id) passTurn(table)
}
