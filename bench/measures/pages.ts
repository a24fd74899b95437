import { sampleCampaign } from '../fixtures/campaigns'
import { pageOf, vaultOf } from '../fixtures/pages'
import type { Measure, Row } from '../report'
import { trial } from '../start'
import { median, p95 } from '../statistics'

export const pages: Measure = () => {
  const { short, long } = trial('pageTimes', sampleCampaign(), {
    short: pageOf(200),
    long: pageOf(20_000),
  })
  const row = (what: string, of: (times: typeof short) => number): Row => ({
    label: `${what}, 20,000 words / 200`,
    unit: 'ms',
    bothy: of(long),
    baseline: of(short),
    target: { atMost: 1.5 },
  })
  return [
    row('Opening a page', ({ opening }) => median(opening)),
    row('A keystroke', ({ typing }) => median(typing)),
    row('A keystroke at p95', ({ typing }) => p95(typing)),
  ]
}

export const vault: Measure = () => {
  const msFor = (notes: number): number => trial('vaultImport', sampleCampaign(), vaultOf(notes)).ms
  const [bothy, baseline] = [msFor(2000), msFor(200)]
  return [
    { label: 'Importing 2,000 notes / 200', unit: 'ms', bothy, baseline, target: { atMost: 12 } },
  ]
}
