import { writeFileSync } from 'node:fs'
import { sampleCampaign, usualCampaign } from '../fixtures/campaigns'
import { vaultOf } from '../fixtures/pages'
import { flagstones } from '../fixtures/pictures'
import { releasedSample } from '../fixtures/release'
import { scratchPath } from '../fixtures/scratch'
import type { Measure, Row } from '../report'
import { trial } from '../start'
import { p95 } from '../statistics'
import { bareCommits } from './actions'

/** The baseline is taken before and after. */
function rows(measure: () => Record<string, number>): Row[] {
  const [before, stalls, after] = [bareCommits(), measure(), bareCommits()]
  return Object.entries(stalls).map(([job, bothy]) => ({
    label: `${job} stall / commit`,
    unit: 'ms',
    bothy,
    baseline: p95([...before, ...after]),
    target: { atMost: 20 },
  }))
}

export const stalls: Measure = () => {
  const vault = vaultOf(2000)
  const given = { folder: scratchPath('exports'), oldFile: releasedSample('import', vault)() }
  const [sample, usual] = [sampleCampaign(), usualCampaign()]
  return rows(() => ({
    Import: trial('vaultImport', sample, vault).stallMs,
    ...trial('jobStalls', usual, given),
  }))
}

export const picture: Measure = () => {
  const path = scratchPath('huge.png')
  writeFileSync(path, flagstones(16_384, 4).bytes)
  return rows(() => ({ Picture: trial('pictureStall', sampleCampaign(), path) }))
}
