import { amongWalls, inTheOpen, onNoMap, onPicture } from '../fixtures/maps'
import type { Measure, Row } from '../report'
import { trial } from '../start'
import { interleaved, median } from '../statistics'
import type { Cost } from '../window/trials/maps'

const ROUNDS = 3

function rowsOf(label: string, atMost: number, sides: (Cost | undefined)[][]): Row[] {
  const row = (unit: string, figures: (cost: Cost) => number | number[]): Row => {
    const [bothy = NaN, baseline = NaN, floor] = sides.map((costs) =>
      median(costs.flatMap((cost) => (cost ? figures(cost) : []))),
    )
    return { label, unit, bothy, baseline, floor, target: { atMost } }
  }
  return [row('ms', (cost) => cost.waitsMs), row('CPU ms', (cost) => cost.processorMs)]
}

export const moves: Measure = () => {
  const campaigns = [amongWalls(150), amongWalls(50), onNoMap, inTheOpen]
  const sides = interleaved(ROUNDS, ...campaigns.map((copy) => () => trial('mapSteps', copy())))
  const costsOf = (step: 'move' | 'wound', ...places: number[]) =>
    places.map((place) => sides[place]?.map((round) => round[step]) ?? [])
  return [
    ...rowsOf('Move, 150² / 50²', 1.5, costsOf('move', 0, 1)),
    ...rowsOf('Wound, 150² / no map', 1.2, costsOf('wound', 0, 2, 3)),
  ]
}

export const opening: Measure = () => {
  const [huge, small] = [onPicture(16_000)(), onPicture(2000)()]
  for (const campaign of [huge, small]) trial('cutMap', campaign)
  const sides = interleaved(
    3,
    () => trial('mapOpening', huge),
    () => trial('mapOpening', small),
  )
  const row = (unit: string, figure: 'ms' | 'megabytes'): Row => {
    const [bothy = NaN, baseline = NaN] = sides.map((runs) =>
      median(runs.map((run) => run[figure])),
    )
    const label = 'Opening a map, 16,000 / 2,000 px'
    return { label, unit, bothy, baseline, target: { atMost: 1.5 } }
  }
  return [row('ms', 'ms'), row('MB', 'megabytes')]
}
