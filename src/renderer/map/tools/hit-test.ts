/** What lies under a pointer. */
import type { TokenView } from '@shared/contract/map'
import { middleOfFigure } from '@shared/geometry/cells'
import type { Point } from '@shared/geometry/grid'
import { along, gap, gapToSegment, legsOf, looped } from '@shared/geometry/plane'
import { outlineOfMark } from '@shared/map/marks'
import type { RoomMarker } from '@shared/map/rooms'
import { opens } from '@shared/map/scene'
import type { Mark, Wall } from '@shared/map/scene'
import { stacked } from '../../canvas/paint/figures'
import { nearest } from '../../canvas/input/gestures'
import type { Pointer } from '../../canvas/input/gesture'
import type { MapContext } from './tool'

const PIN_RADIUS = 0.25
const KEY_RADIUS = 0.5
const LETTER_WIDTH = 0.1

type Spot = Pick<Pointer, 'at' | 'reach'>

export const tokenAt = ({ map, scene }: MapContext, at: Point): TokenView | undefined =>
  stacked(map.tokens).findLast(
    (token) => gap(at, middleOfFigure(scene.grid, token)) <= token.size / 2,
  )

/** Anywhere along it, or on its handle. Of two that meet, the one whose middle is nearer. */
export function doorAt({ map }: MapContext, { at, reach }: Spot): Wall | undefined {
  const toHandle = (door: Wall): number => gap(at, along(door, 0.5))
  const isTouched = (door: Wall): boolean =>
    gapToSegment(at, door) < reach || toHandle(door) < PIN_RADIUS
  return nearest(map.walls.filter(opens).filter(isTouched), toHandle)
}

export const roomKeyAt = ({ map }: MapContext, { at, reach }: Spot): RoomMarker | undefined =>
  nearest(
    map.rooms,
    ({ spot }) => (spot ? gap(at, spot) : Infinity),
    Math.max(KEY_RADIUS, 1.7 * reach),
  )

export const wallAt = ({ map }: MapContext, { at, reach }: Pointer): Wall | undefined =>
  nearest(map.walls, (wall) => gapToSegment(at, wall), reach)

/** Shapes are picked by their edges, so that what stands in them can still be reached. */
function gapToMark(at: Point, mark: Mark): number {
  const [anchor] = mark.points
  const outline = outlineOfMark(mark)
  if (mark.kind === 'label') {
    const half = mark.text.length * LETTER_WIDTH
    const [from, to] = [
      { ...anchor, x: anchor.x - half },
      { ...anchor, x: anchor.x + half },
    ]
    return gapToSegment(at, { from, to }) - PIN_RADIUS / 2
  }
  if (mark.kind === 'trap' || mark.kind === 'stairs') return gap(at, anchor) - PIN_RADIUS
  const legs = legsOf(outline ? looped(outline) : mark.points)
  return Math.min(gap(at, anchor) - PIN_RADIUS / 2, ...legs.map((leg) => gapToSegment(at, leg)))
}

export const propAt = ({ map }: MapContext, at: Point): Mark | undefined =>
  map.marks.findLast(({ prop, points }) => prop && gap(at, points[0]) <= prop.size / 2)

/** Never a prop, which is part of the ground and must not come away with a pan. */
export const markAt = ({ map }: MapContext, { at, reach }: Spot): Mark | undefined =>
  nearest(
    map.marks.filter(({ prop }) => !prop),
    (mark) => gapToMark(at, mark),
    reach,
  )
