import { writeFileSync } from 'node:fs'
import { sampleCampaign } from '../fixtures/campaigns'
import { flagstones } from '../fixtures/pictures'
import { scratchPath } from '../fixtures/scratch'
import type { Measure } from '../report'
import { trial } from '../start'

/** Each wait is shown against the whole job's time. */
export const picture: Measure = () => {
  const path = scratchPath('huge.png')
  const { bytes } = flagstones(16_384, 4)
  writeFileSync(path, bytes)
  const waits = trial('hugePicture', sampleCampaign(), path)
  const shared = { unit: 'ms', baseline: waits.totalMs }
  const name = `16,384 px, ${Math.round(bytes.length / 2 ** 20)} MB`
  return [
    { label: `${name}: until progress shows`, bothy: waits.unannouncedMs, ...shared },
    { label: `${name}: longest frame`, bothy: waits.longestFrameMs, ...shared },
    { label: `${name}: main process held`, bothy: waits.longestBlockMs, ...shared },
  ]
}
