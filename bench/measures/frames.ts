import { crowdedMapCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'

export const frames: Measure = () => {
  const { whole, close } = trial('mapFrames', crowdedMapCampaign())
  const shared = { unit: 'fps', baseline: trial('idleFrames', null), target: { atLeast: 0.9 } }
  return [
    { label: 'Panning, whole map in view', bothy: whole.panning, ...shared },
    { label: 'Dragging a token, whole map in view', bothy: whole.dragging, ...shared },
    { label: 'Panning, close up', bothy: close.panning, ...shared },
    { label: 'Dragging a token, close up', bothy: close.dragging, ...shared },
  ]
}
