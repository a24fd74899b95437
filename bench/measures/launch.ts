import { sampleCampaign } from '../fixtures/campaigns'
import { stillOf } from '../fixtures/still'
import type { Measure } from '../report'
import { trial, trialIn } from '../start'
import { interleaved, median } from '../statistics'

export const launch: Measure = () => {
  const campaign = sampleCampaign()
  const still = stillOf(campaign)
  const [bothy = NaN, floor, baseline = NaN] = interleaved(
    14,
    () => trial('launchTime', campaign),
    () => trialIn(still, 'launchTime', null),
    () => trial('launchTime', null),
    // The first launches fill the caches of compiled code.
  ).map((times) => median(times.slice(3)))
  const label = 'Launch / bare window'
  return [{ label, unit: 'ms', bothy, baseline, floor, target: { atMost: 1.3 } }]
}
