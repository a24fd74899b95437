import { usualCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'

export const growth: Measure = () => {
  const { early, late } = trial('memoryInPlay', usualCampaign())
  const label = 'Memory after 5,000 actions / 500'
  return [{ label, unit: 'MB', bothy: late, baseline: early, target: { atMost: 1.15 } }]
}
