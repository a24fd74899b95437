/** The ground that Areas and templates cover. */
import { footprint } from '../geometry/cells'
import type { Standing } from '../geometry/cells'
import { centreOf } from '../geometry/grid'
import type { Grid, Point } from '../geometry/grid'
import { boxAround, circleAround, cornersOf, filedByPatch, gap } from '../geometry/plane'
import { isInPolygon, touches, widened } from '../geometry/plane'
import type { Segment } from '../geometry/plane'
import { bandAlong } from '../geometry/region'
import { eyeAt, sightFrom } from '../geometry/sight'
import type { NewMark } from './scene'

/** A template among walls covers only what lies in `sight` of its origin. */
export type DrawnMark<Kind extends NewMark = NewMark> = Kind & { sight?: Point[] }

const CONE_RADIANS = Math.PI / 3
const ARC_STEPS = 16

/** A cell whose centre is exactly on the edge is inside. */
const GRACE = 0.02

export const isTemplate = ({ kind }: NewMark): boolean =>
  kind === 'circle' || kind === 'line' || kind === 'cone'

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

export function stoppedBy<Kind extends NewMark>(
  barriers: readonly Segment[],
  mark: Kind,
): DrawnMark<Kind> {
  if (!isTemplate(mark) || mark.passesWalls) return mark
  const [origin, end = origin] = mark.points
  const reach = gap(origin, end) + 1
  const near = barriers.filter((wall) => touches(widened(boxAround([origin]), reach), wall))
  if (near.length === 0) return mark
  return { ...mark, sight: sightFrom(eyeAt(origin), filedByPatch(near), reach) }
}

/** Those with the centre of any of their cells in it. A cone or line spares its origin. */
export function inside<Someone extends Standing>(
  grid: Grid,
  mark: DrawnMark,
  figures: Someone[],
): Someone[] {
  const outline = outlineOfMark(mark) ?? []
  const isCovered = (point: Point): boolean =>
    isInPolygon(outline, point) && (!mark.sight || isInPolygon(mark.sight, eyeAt(point)))
  return figures.filter((figure) =>
    footprint(grid, figure).some((cell) => isCovered(centreOf(grid, cell))),
  )
}
