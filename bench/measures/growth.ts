import { usualCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'
import { memoryRows } from './memory'

export const growth: Measure = () => {
  const { early, late } = trial('memoryInPlay', usualCampaign())
  return memoryRows('Memory after 5,000 actions', [late], [early], 1.15)
}
