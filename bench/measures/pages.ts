import { sampleCampaign } from '../fixtures/campaigns'
import { pageOf } from '../fixtures/pages'
import type { Measure, Row } from '../report'
import { trial } from '../start'
import { median, p95 } from '../statistics'

export const pages: Measure = () => {
  const { short, long } = trial('pageTimes', sampleCampaign(), {
    short: pageOf(200),
    long: pageOf(20_000),
  })
  const row = (what: string, of: (times: typeof short) => number): Row => ({
    label: `20,000 words against 200: ${what}`,
    unit: 'ms',
    bothy: of(long),
    baseline: of(short),
    target: { atMost: 1.5 },
  })
  return [
    row('opening', ({ opening }) => median(opening)),
    row('a keystroke', ({ typing }) => median(typing)),
    row('a keystroke, p95', ({ typing }) => p95(typing)),
  ]
}
