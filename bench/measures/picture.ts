import { writeFileSync } from 'node:fs'
import { sampleCampaign } from '../fixtures/campaigns'
import { flagstones } from '../fixtures/pictures'
import { scratchPath } from '../fixtures/scratch'
import type { Measure } from '../report'
import { trial } from '../start'

export const picture: Measure = () => {
  const path = scratchPath('huge.png')
  const { bytes } = flagstones(16_384, 4)
  writeFileSync(path, bytes)
  const waits = trial('hugePicture', sampleCampaign(), path)
  const name = `16,384 px, ${Math.round(bytes.length / 2 ** 20)} MB`
  return [
    { label: `${name}: stored and cut`, bothy: waits.totalMs, unit: 'ms' },
    { label: `${name}: until progress shows`, bothy: waits.unannouncedMs, unit: 'ms' },
    { label: `${name}: longest frame`, bothy: waits.longestFrameMs, unit: 'ms' },
    { label: `${name}: main process held`, bothy: waits.longestBlockMs, unit: 'ms' },
  ]
}
