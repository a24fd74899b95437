import { usualCampaign } from '../fixtures/campaigns'
import { scratchPath } from '../fixtures/scratch'
import type { Measure } from '../report'
import { trial } from '../start'
import { interleaved, p95 } from '../statistics'

export const actions: Measure = () => {
  const [app, bare] = interleaved(
    2,
    () => trial('storedActions', usualCampaign()),
    () => trial('bareCommits', null, scratchPath('bare.db')),
  )
  const shared = { unit: 'ms', baseline: p95(bare.flat()), target: { atMost: 3 } }
  return [
    { label: 'An attack, p95', bothy: p95(app.flatMap(({ attack }) => attack)), ...shared },
    { label: 'End Interval, p95', bothy: p95(app.flatMap(({ interval }) => interval)), ...shared },
  ]
}
