import type { displayRequests } from '@shared/contract/display'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { scenes } from '../map/records'
import { handouts } from '../paper/handouts'
import { overland } from '../road/records'

export const displayFeature: Feature<typeof displayRequests> = {
  handlers: {
    'display.choices': view(({ records }) => ({
      scenes: records.all(scenes).map(({ id, name }) => ({ id, name })),
      handouts: records.all(handouts).map(({ id, title }) => ({ id, name: title })),
      hasOverland: records.the(overland).map !== null,
    })),
  },
}
