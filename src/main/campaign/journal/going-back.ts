import { refuse } from '@shared/refusal'
import type { Context } from '../core/context'
import type { Ledger } from '../core/ledger'

/** How many steps lie between one and the present, or 0 if Undo does not go so far. */
export const stepsSince = ({ store: { history } }: Context, step: number): number =>
  history.label(step + 1) !== null ? history.head - step : 0

/** Undoes or redoes until the campaign stands just after a step. Returns where it stood. */
export function goTo(ledger: Ledger, step: number): number {
  const { history } = ledger.store
  return ledger.store.transaction(() => {
    const from = history.head
    while (history.head !== step) {
      const moved = history.head > step ? ledger.undo() : ledger.redo()
      if (!moved) refuse('The campaign no longer remembers the way to that point.')
    }
    return from
  })
}
