/** Concentration, of which Aim and the charging of a spell are kinds. */
import type { Procedure } from '../../core/procedure'
import { check } from '../character/check'
import { levelTerms } from '../character/numbers'
import { report } from '../character/report'
import { stateOf } from '../model/game'
import type { Character, Focus, Table } from '../model/game'

export const INTERRUPTION = -3

type Subject = Pick<Focus, 'kind' | 'on'>

export function wordFocus(table: Table, { kind, on }: Subject): string {
  if (kind === 'aim') return `aiming at ${table.find(on)?.name ?? 'nobody'}`
  return kind === 'spell' ? `charging ${on}` : `concentrating on ${on}`
}

export function turnsSpentOn(table: Table, figure: Character, { kind, on }: Subject): number {
  const { focus } = stateOf(table, figure)
  return focus?.kind === kind && focus.on === on ? focus.turns : 0
}

export function loseFocus(table: Table, figure: Character): void {
  const state = stateOf(table, figure)
  if (!state.focus) return
  report(table, [figure], `${figure.name} is no longer ${wordFocus(table, state.focus)}.`)
  state.focus = null
}

/** Adds a turn to the work in hand, or drops it for another. Returns the turns spent so far. */
export function focusOn(table: Table, figure: Character, subject: Subject, stat = 'INT'): number {
  const turns = turnsSpentOn(table, figure, subject) + 1
  if (turns === 1) loseFocus(table, figure)
  stateOf(table, figure).focus = { ...subject, stat, turns, round: table.fight?.round ?? 0 }
  return turns
}

/** Cashes in the work on a subject, if there is any. Work on anything else is lost. */
export function releaseFocus(table: Table, figure: Character, subject: Subject): number {
  const turns = turnsSpentOn(table, figure, subject)
  if (turns > 0) stateOf(table, figure).focus = null
  else loseFocus(table, figure)
  return turns
}

/** After a defence, an injury or a distraction. */
export function* keepFocus(table: Table, figure: Character): Procedure {
  const state = stateOf(table, figure)
  if (!state.focus) return
  const doing = wordFocus(table, state.focus)
  const { isSuccess, working } = yield* check(figure, {
    key: 'concentration',
    label: `${figure.name} keeps ${doing}`,
    terms: [
      ...levelTerms(figure.sheet, state.focus.stat),
      { source: 'Interrupted', value: INTERRUPTION },
    ],
    words: ['Kept', 'Lost'],
  })
  const text = isSuccess ? `keeps ${doing}` : `is distracted, and no longer ${doing}`
  report(table, [figure], `${figure.name} ${text}.`, { detail: working })
  if (!isSuccess) state.focus = null
}
