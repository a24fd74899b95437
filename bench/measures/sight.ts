import { compute } from 'visibility-polygon'
import type { Vector2D } from 'visibility-polygon'
import { seeded } from '@main/rules/core/dice/random'
import type { Point } from '@shared/geometry/grid'
import { filedByPatch } from '@shared/geometry/plane'
import { sightFrom } from '@shared/geometry/sight'
import { wallsOn } from '../fixtures/dungeon'
import type { Measure } from '../report'
import { median, millisecondsOf, times } from '../statistics'

const SIDE = 128

const vector = ({ x, y }: Point): Vector2D => [x, y]

export const sight: Measure = () => {
  const walls = wallsOn(SIDE, 5000)
  // Each side has its walls prepared beforehand. None cross, so the package need not split any.
  const filed = filedByPatch(walls)
  const segments = walls.map(({ from, to }) => [vector(from), vector(to)])
  const random = seeded(1)
  const pairs = times(100, () => {
    const eye = { x: random(1, SIDE - 2) + 0.5, y: random(1, SIDE - 2) + 0.5 }
    return {
      ours: millisecondsOf(() => sightFrom(eye, filed, SIDE)),
      theirs: millisecondsOf(() => compute(vector(eye), segments)),
    }
  })
  const bothy = 1000 / median(pairs.map(({ ours }) => ours))
  const baseline = 1000 / median(pairs.map(({ theirs }) => theirs))
  return [{ label: 'Sight among 5,000 walls', unit: '/s', bothy, baseline, target: { atLeast: 3 } }]
}
