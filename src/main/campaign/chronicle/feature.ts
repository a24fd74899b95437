import type { chronicleRequests } from '@shared/contract/journal'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { startPlan } from '../journal/plans'
import { briefingOf } from './briefing'
import { recapView, storyView } from './log-views'

export const chronicleFeature: Feature<typeof chronicleRequests> = {
  handlers: {
    'session.briefing': view((table) => briefingOf(table, 'gm')),
    'session.plan': command('Start a plan', (table) => void startPlan(table)),
    'log.story': view((table, { filter, around }) => storyView(table, filter, around)),
    'log.recap': view((table, { audience, sessionId }) => recapView(table, audience, sessionId)),
  },
}
