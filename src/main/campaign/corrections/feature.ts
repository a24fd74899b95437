import type { correctionRequests } from '@shared/contract/corrections'
import { view, withDispatcher } from '../core/feature'
import type { Feature } from '../core/feature'
import { entryWithId } from '../journal/amendments'
import { canCorrect, correctAction, correctionOf } from './action'
import { goTo, stepsSince } from './going-back'

export const correctionFeature: Feature<typeof correctionRequests> = {
  actions: [correctAction],
  handlers: {
    'log.options': view((table, { id }) => {
      const entry = table.store.log.entry(id)
      return {
        canCorrect: entry !== undefined && canCorrect(table, entry),
        stepsBack: entry ? stepsSince(table, entry.step) : 0,
      }
    }),
    'log.correction': view((table, { id }) => correctionOf(table, entryWithId(table, id))),
    'log.goTo': withDispatcher((dispatcher, { step }) => goTo(dispatcher, step)),
  },
}
