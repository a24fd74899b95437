/** The ground that Areas and templates cover. */
import { cellsIn, footprint, middleOfFigure } from '../geometry/cells'
import type { Standing } from '../geometry/cells'
import { centreOf } from '../geometry/grid'
import type { Cell, Grid, Point } from '../geometry/grid'
import { boxAround, circleAround, cornersOf, filedByPatch, gap } from '../geometry/plane'
import { isInPolygon, overlapOf, touches, widened } from '../geometry/plane'
import type { Box, Segment } from '../geometry/plane'
import { bandAlong } from '../geometry/region'
import { eyeAt, sightFrom } from '../geometry/sight'
import type { NewMark } from './scene'

export type Shape = Pick<NewMark, 'kind' | 'points'>

/** A template among walls covers only what lies in `sight` of its origin. */
export type DrawnMark<Kind extends Shape = NewMark> = Kind & { sight?: Point[] }

const CONE_RADIANS = Math.PI / 3
const ARC_STEPS = 16

/** A cell whose centre is exactly on the edge is inside. */
const GRACE = 0.02

export const isTemplate = ({ kind }: NewMark): boolean =>
  kind === 'circle' || kind === 'line' || kind === 'cone'

const ICON_KINDS: NewMark['kind'][] = ['note', 'light', 'trap', 'stairs', 'prop']

/** The places that a room's key and name must keep off. */
export const iconSpotsOf = (marks: NewMark[]): Point[] =>
  marks.filter(({ kind }) => ICON_KINDS.includes(kind)).map(({ points: [at] }) => at)

/** Undefined for a mark that encloses nothing. */
export function outlineOfMark({ kind, points }: Shape): Point[] | undefined {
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

/** Whether the centre of a cell is in it. A cone or line spares its origin. */
function covering(grid: Grid, mark: DrawnMark<Shape>): (cell: Cell) => boolean {
  const outline = outlineOfMark(mark) ?? []
  return (cell) => {
    const centre = centreOf(grid, cell)
    return isInPolygon(outline, centre) && (!mark.sight || isInPolygon(mark.sight, eyeAt(centre)))
  }
}

/** All of them, or only those `within` a box. */
export function cellsUnderMark(grid: Grid, mark: DrawnMark<Shape>, within?: Box): Cell[] {
  const outline = outlineOfMark(mark)
  if (!outline) return []
  const box = boxAround(outline)
  return cellsIn(grid, overlapOf(box, within ?? box)).filter(covering(grid, mark))
}

/** Those with any of their cells in it, nearest its origin first. */
export function inside<Someone extends Standing>(
  grid: Grid,
  mark: DrawnMark,
  figures: Someone[],
): Someone[] {
  const isCovered = covering(grid, mark)
  const away = (figure: Someone): number =>
    isTemplate(mark) ? gap(mark.points[0], middleOfFigure(grid, figure)) : 0
  return figures
    .filter((figure) => footprint(grid, figure).some(isCovered))
    .sort((a, b) => away(a) - away(b))
}
