import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import type { Dispatcher } from '../core/dispatcher'

/** How many steps lie between one and the present, or 0 if Undo does not go so far. */
export const stepsSince = ({ store: { history } }: CampaignTable, step: number): number =>
  history.label(step + 1) !== null ? history.head - step : 0

/** Undoes or redoes until the campaign stands just after a step. Returns where it stood. */
export function goTo(dispatcher: Dispatcher, step: number): number {
  const { history } = dispatcher.store
  return dispatcher.store.transaction(() => {
    const from = history.head
    while (history.head !== step) {
      const moved = history.head > step ? dispatcher.undo() : dispatcher.redo()
      if (!moved) refuse('The campaign no longer remembers the way to that point.')
    }
    return from
  })
}
