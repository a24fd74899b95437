import { sampleCampaign } from '../fixtures/campaigns'
import { stillOf } from '../fixtures/still'
import type { Measure } from '../report'
import { trial, trialIn } from '../start'
import { interleaved, median } from '../statistics'

export const memory: Measure = () => {
  const campaign = sampleCampaign()
  const still = stillOf(campaign)
  const [bothy = NaN, floor, baseline = NaN] = interleaved(
    3,
    () => trial('memoryAtRest', campaign),
    () => trialIn(still, 'memoryAtRest', null),
    () => trial('memoryAtRest', null),
  ).map(median)
  const label = 'Memory / bare window'
  return [{ label, unit: 'MB', bothy, baseline, floor, target: { atMost: 1.2 } }]
}
