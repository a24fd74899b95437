import { usualCampaign } from '../fixtures/campaigns'
import { scratchPath } from '../fixtures/scratch'
import type { Measure, Row } from '../report'
import { trial } from '../start'
import { interleaved, median, p95 } from '../statistics'

const rows = (name: string, ours: number[], bare: number[]): Row[] => [
  {
    label: `${name}, p95`,
    unit: 'ms',
    bothy: p95(ours),
    baseline: p95(bare),
    target: { atMost: 3 },
  },
  { label: `${name}, median`, unit: 'ms', bothy: median(ours), baseline: median(bare) },
]

export const actions: Measure = () => {
  const [app, bare] = interleaved(
    2,
    () => trial('storedActions', usualCampaign()),
    () => trial('bareCommits', null, scratchPath('bare.db')),
  )
  const attacks = app.flatMap(({ attack }) => attack)
  const intervals = app.flatMap(({ interval }) => interval)
  return [
    ...rows('An attack', attacks, bare.flat()),
    ...rows('End Interval', intervals, bare.flat()),
  ]
}
