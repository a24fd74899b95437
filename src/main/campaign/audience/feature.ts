import type { audienceRequests } from '@shared/contract/display'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { followStep } from './follow-step'
import { revealActions, revealPhrases, secrecyOf } from './reveal'

export const audienceFeature: Feature<typeof audienceRequests> = {
  actions: revealActions,
  phrases: revealPhrases,
  followUp: followStep,
  handlers: {
    'audience.secrecy': view((table, { id }) => secrecyOf(table, id)),
  },
}
