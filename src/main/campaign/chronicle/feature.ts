import type { chronicleRequests } from '@shared/contract/journal'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { recapView, storyView } from './log-views'

export const chronicleFeature: Feature<typeof chronicleRequests> = {
  handlers: {
    'log.story': view((table, { filter, around }) => storyView(table, filter, around)),
    'log.recap': view((table, { audience, sessionId }) => recapView(table, audience, sessionId)),
  },
}
