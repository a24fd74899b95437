import { usualCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'
import { p95 } from '../statistics'

export const keys: Measure = () => {
  const { opening, undoing, attacking } = trial('keyPresses', usualCampaign())
  const shared = { unit: 'ms', baseline: 1000 / trial('idleFrames', null), target: { atMost: 2 } }
  return [
    { label: 'Key to picture, opening End Interval, p95', bothy: p95(opening), ...shared },
    { label: 'Key to picture, undo and redo, p95', bothy: p95(undoing), ...shared },
    { label: 'Key to picture, opening an attack, p95', bothy: p95(attacking), ...shared },
  ]
}
