import { largeCampaign, sampleCampaign, usualCampaign } from '../fixtures/campaigns'
import type { Measure } from '../report'
import { trial } from '../start'
import { median } from '../statistics'

const CHORES = ['Opening', 'Attack', 'End Interval', 'Entering a room', 'Undo', 'Search'] as const

export const scale: Measure = () => {
  const paths = { usual: usualCampaign(), large: largeCampaign() }
  const { usual, large } = trial('chores', sampleCampaign(), paths)
  return CHORES.map((chore) => ({
    label: `${chore}, ten years / one`,
    unit: 'ms',
    bothy: median(large.flatMap((round) => round[chore])),
    baseline: median(usual.flatMap((round) => round[chore])),
    target: { atMost: 1.3 },
  }))
}
