import { sampleCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'
import { interleaved, median } from '../statistics'

export const memory: Measure = () => {
  const campaign = sampleCampaign()
  const [app, bare] = interleaved(
    3,
    () => trial('memoryAtRest', campaign),
    () => trial('memoryAtRest', null),
  )
  const [bothy, baseline] = [median(app), median(bare)]
  return [{ label: 'Memory / bare window', unit: 'MB', bothy, baseline, target: { atMost: 1.2 } }]
}
