import { largeCampaign, sampleCampaign, usualCampaign } from '../fixtures/campaigns'
import { scratchPath } from '../fixtures/scratch'
import type { Measure } from '../report'
import { trial } from '../start'
import { median } from '../statistics'

const TARGETS = { open: 1.5, command: 1.5, undo: 1.5, search: 1.5, export: 11 }

export const scale: Measure = () => {
  const paths = { usual: usualCampaign(), large: largeCampaign(), exported: scratchPath('log.md') }
  const { usual, large } = trial('chores', sampleCampaign(), paths)
  return (Object.keys(TARGETS) as (keyof typeof TARGETS)[]).map((chore) => ({
    label: `Large campaign, ${chore}`,
    unit: 'ms',
    bothy: median(large[chore]),
    baseline: median(usual[chore]),
    target: { atMost: TARGETS[chore] },
  }))
}
