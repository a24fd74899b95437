import { sampleCampaign } from '../fixtures/campaigns'
import { scratchPath } from '../fixtures/scratch'
import type { Measure } from '../report'
import { trial } from '../start'
import { interleaved, p95 } from '../statistics'
import type { Action } from '../window/trials/actions'

const ACTIONS: Action[] = ['Attack', 'End Interval', 'Entering a room']

export const bareCommits = (): number[] => trial('bareCommits', null, scratchPath('bare.db'))

export const actions: Measure = () => {
  const [app, redone, bare] = interleaved(
    2,
    () => trial('storedActions', sampleCampaign(), false),
    () => trial('storedActions', sampleCampaign(), true),
    bareCommits,
  )
  return ACTIONS.map((action) => ({
    label: `${action} / commit`,
    unit: 'ms',
    bothy: p95(app.flatMap((taken) => taken[action])),
    baseline: p95(bare.flat()),
    floor: p95(redone.flatMap((taken) => taken[action])),
    target: { atMost: 3 },
  }))
}
