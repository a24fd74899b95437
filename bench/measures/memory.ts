import { sampleCampaign } from '../fixtures/campaigns'
import type { Measure, Row } from '../report'
import { trial } from '../start'
import { interleaved, median } from '../statistics'
import type { Memory } from '../window/trials/memory'

export const memoryRows = (label: string, ours: Memory[], base: Memory[], atMost: number): Row[] =>
  (['resident', 'proportional'] as const)
    .filter((kind) => ours.every((sizes) => sizes[kind] !== null))
    .map((kind) => ({
      label: `${label}, ${kind}`,
      unit: 'MB',
      bothy: median(ours.flatMap((sizes) => sizes[kind] ?? [])),
      baseline: median(base.flatMap((sizes) => sizes[kind] ?? [])),
      target: { atMost },
    }))

export const memory: Measure = () => {
  const campaign = sampleCampaign()
  const [app, bare] = interleaved(
    3,
    () => trial('memoryAtRest', campaign),
    () => trial('memoryAtRest', null),
  )
  return memoryRows('Memory on the Road', app, bare, 1.25)
}
