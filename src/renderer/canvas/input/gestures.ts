/** The shapes that most gestures take: a click, a span, a freehand line and a chain of clicks. */
import { shallowReactive, shallowRef } from 'vue'
import { latticeOf, outlineOf } from '@shared/geometry/cells'
import { cellAt, centreOf } from '@shared/geometry/grid'
import type { Grid, Point } from '@shared/geometry/grid'
import { gap, looped } from '@shared/geometry/plane'
import type { Points } from '@shared/map/scene'
import type { Viewport } from '../camera'
import { edgedLine, INKS } from '../paint/pen'
import type { Gesture, Pointer } from './gesture'

interface Making {
  /** Where a pointer is taken to be. */
  snap?(pointer: Pointer): Point
  paint(pen: CanvasRenderingContext2D, points: Points, viewport: Viewport): void
  readout?(points: Points): string
  finish(points: Points): Promise<unknown> | void
  /** What a span makes of a single click, instead of waiting for its other end. */
  click?(): Promise<unknown>
}

/** A press that moves further than this is a drag. */
export const CLICK_PIXELS = 5
const MOST_POINTS = 5000
const TRAIL_STEP_CELLS = 0.08

export const nearest = <Item>(
  items: Item[],
  away: (item: Item) => number,
  reach = Infinity,
): Item | undefined =>
  items.reduce<{ item?: Item; least: number }>(
    (best, item) => (away(item) < best.least ? { item, least: away(item) } : best),
    { least: reach },
  ).item

export const toCentre = (grid: Grid, { at, isFree }: Pointer): Point =>
  isFree ? at : centreOf(grid, cellAt(grid, at))

/** The keyboard's cursor stands in the middle of a cell, and is taken to its top left corner. */
export function toCorner(grid: Grid, { at, isFree, isKeyboard }: Pointer): Point {
  if (isFree || (grid.shape === 'none' && !isKeyboard)) return at
  const corners = outlineOf(latticeOf(grid), cellAt(latticeOf(grid), at))
  const leaning = { x: at.x - 0.002, y: at.y - 0.001 }
  return nearest(corners, (corner) => gap(corner, leaning)) ?? at
}

export function paintLine(
  pen: CanvasRenderingContext2D,
  points: Point[],
  { scale }: Viewport,
  { closed = false, colour = INKS.accent } = {},
): void {
  edgedLine(pen, closed ? looped(points) : points, colour, 2.5 / scale)
}

const showing = (making: Making, points: () => Points): Pick<Gesture, 'paint' | 'readout'> => ({
  paint: (pen, viewport) => making.paint(pen, points(), viewport),
  readout: () => making.readout?.(points()) ?? '',
})

const snapped = (making: Making, pointer: Pointer): Point => making.snap?.(pointer) ?? pointer.at

/** A click, unless it is dragged, which pans the map. */
export function clickOrPan(first: Pointer, click: () => unknown): Gesture {
  let hasMoved = false
  first.pan()
  return {
    move: ({ pixel }) => (hasMoved ||= gap(first.pixel, pixel) > CLICK_PIXELS),
    release: () => void (hasMoved || click()),
  }
}

/** From one point to another: dragged, or clicked at each end. */
export function span(first: Pointer, making: Making): Gesture {
  const from = snapped(making, first)
  const to = shallowRef(from)
  let clicks = 0
  return {
    ...showing(making, () => [from, to.value]),
    move: (pointer) => (to.value = snapped(making, pointer)),
    release(pointer) {
      to.value = snapped(making, pointer)
      if (making.click && gap(first.at, pointer.at) <= first.reach / 2) return making.click()
      if (gap(from, to.value) > first.reach / 2) return making.finish([from, to.value])
      return clicks++ === 0 ? 'goes on' : undefined
    },
  }
}

/** Everywhere that the pointer is dragged. */
export function freehand(first: Pointer, making: Making): Gesture {
  const points = shallowReactive([snapped(making, first)]) as Points
  return {
    ...showing(making, () => points),
    move(pointer) {
      const at = snapped(making, pointer)
      if (points.length < MOST_POINTS && gap(at, points.at(-1) ?? at) >= TRAIL_STEP_CELLS)
        points.push(at)
    },
    release: () => making.finish([...points]),
  }
}

/** A click at each corner, ended by a second click on the last or by coming back to the first. */
export function chain(first: Pointer, making: Making): Gesture {
  const points = shallowReactive([snapped(making, first)]) as Points
  const next = shallowRef(points[0])
  let releases = 0
  return {
    ...showing(making, () => [...points, next.value] as Points),
    move: (pointer) => (next.value = snapped(making, pointer)),
    release(pointer) {
      const at = (next.value = snapped(making, pointer))
      const isAt = (point: Point = at): boolean => gap(point, at) <= pointer.reach / 2
      const isFirst = releases++ === 0
      if (isAt(points.at(-1))) return isFirst ? 'goes on' : making.finish([...points])
      points.push(isAt(points[0]) ? points[0] : at)
      // One drag is a whole chain of two points.
      return isFirst || isAt(points[0]) ? making.finish([...points]) : 'goes on'
    },
  }
}
