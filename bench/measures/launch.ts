import { sampleCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'
import { interleaved, median } from '../statistics'

export const launch: Measure = () => {
  const campaign = sampleCampaign()
  const [app, bare] = interleaved(
    10,
    () => trial('launchTime', campaign),
    () => trial('launchTime', null),
  )
  // The first launches fill the caches of compiled code.
  const [bothy, baseline] = [median(app.slice(3)), median(bare.slice(3))]
  return [{ label: 'Launch / bare window', unit: 'ms', bothy, baseline, target: { atMost: 1.3 } }]
}
