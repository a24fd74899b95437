import { usualCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'
import { interleaved, median } from '../statistics'

export const launch: Measure = () => {
  const campaign = usualCampaign()
  const [app, bare] = interleaved(
    12,
    () => trial('launchTime', campaign),
    () => trial('launchTime', null),
  )
  // The first launches fill the caches of compiled code.
  const [bothy, baseline] = [median(app.slice(3)), median(bare.slice(3))]
  return [{ label: 'Launch to usable', unit: 'ms', bothy, baseline, target: { atMost: 1.4 } }]
}
