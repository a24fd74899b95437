/** The ground that Areas and templates cover. */
import { footprint } from '../geometry/cells'
import type { Standing } from '../geometry/cells'
import { centreOf } from '../geometry/grid'
import type { Grid, Point } from '../geometry/grid'
import { boxAround, circleAround, cornersOf, gap, isInPolygon } from '../geometry/plane'
import { bandAlong } from '../geometry/region'
import type { NewMark } from './scene'

const CONE_RADIANS = Math.PI / 3
const ARC_STEPS = 16

/** A cell whose centre is exactly on the edge is inside. */
const GRACE = 0.02

/** Undefined for a mark that encloses nothing. */
export function outlineOfMark({ kind, points }: NewMark): Point[] | undefined {
  const [from, to = from] = points
  const reach = gap(from, to) + GRACE
  const heading = Math.atan2(to.y - from.y, to.x - from.x)
  const towards = (angle: number, length: number): Point => ({
    x: from.x + length * Math.cos(heading + angle),
    y: from.y + length * Math.sin(heading + angle),
  })
  if (kind === 'area') return cornersOf(boxAround(points))
  if (kind === 'circle') return circleAround(from, reach, 128)
  if (kind === 'line') return bandAlong({ from: towards(0, GRACE), to: towards(0, reach) }, 0.5)
  if (kind !== 'cone') return undefined
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
    towards((step / ARC_STEPS - 0.5) * (CONE_RADIANS + GRACE), reach),
  )
  return [towards(0, GRACE / 10), ...arc]
}

/** Those with the centre of any of their cells in it. A cone or line spares its origin. */
export function inside<Someone extends Standing>(
  grid: Grid,
  mark: NewMark,
  figures: Someone[],
): Someone[] {
  const outline = outlineOfMark(mark) ?? []
  return figures.filter((figure) =>
    footprint(grid, figure).some((cell) => isInPolygon(outline, centreOf(grid, cell))),
  )
}
