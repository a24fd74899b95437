import type { Point } from './grid'

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

export interface Segment {
  from: Point
  to: Point
}

/** A wall is taken to be this much longer, so that nothing slips through where two meet. */
const OVERLAP = 1e-3

/** Lines that keep this close run along each other. */
const ALONGSIDE = 0.1

export const gap = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y)

export const along = ({ from, to }: Segment, part: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
})

export const middleOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
})

export const isInBox = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height

export const widened = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
})

export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x)
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) }
}

export const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
]

export const circleAround = ({ x, y }: Point, radius: number, sides = 64): Point[] =>
  Array.from({ length: sides }, (_, side) => ({
    x: x + radius * Math.cos((2 * Math.PI * side) / sides),
    y: y + radius * Math.sin((2 * Math.PI * side) / sides),
  }))

/** The segments that join each point to the next. */
export const legsOf = (points: readonly Point[]): Segment[] =>
  points.slice(1).map((to, index) => ({ from: points[index] ?? to, to }))

/** A polygon's points, with the first again at the end. */
export const looped = (points: readonly Point[]): Point[] => [...points, ...points.slice(0, 1)]

/** How far along a segment its nearest point to another lies, from 0 to 1. */
export function partNearest({ x, y }: Point, { from, to }: Segment): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const part = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)
  return Math.max(0, Math.min(1, part))
}

export const gapToSegment = (point: Point, segment: Segment): number =>
  gap(point, along(segment, partNearest(point, segment)))

/** What is left of a segment beside another that lies along it. Undefined if it does not. */
export function uncovered(segment: Segment, cover: Segment): Segment[] | undefined {
  const parts = [cover.from, cover.to].map((end) => partNearest(end, segment))
  const [start, end] = [along(segment, Math.min(...parts)), along(segment, Math.max(...parts))]
  const strays = Math.max(gapToSegment(start, cover), gapToSegment(end, cover))
  if (strays > ALONGSIDE || gap(start, end) <= 2 * ALONGSIDE) return undefined
  return [
    { from: segment.from, to: start },
    { from: end, to: segment.to },
  ].filter(({ from, to }) => gap(from, to) > OVERLAP)
}

/** Grazing the end of a wall counts as crossing it. */
export function crosses({ from, to }: Segment, wall: Segment): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const [wx, wy] = [wall.to.x - wall.from.x, wall.to.y - wall.from.y]
  const turn = dx * wy - dy * wx
  if (turn === 0) return false
  const [ox, oy] = [wall.from.x - from.x, wall.from.y - from.y]
  const onPath = (ox * wy - oy * wx) / turn
  if (onPath < 0 || onPath > 1) return false
  const onWall = (ox * dy - oy * dx) / turn
  const slack = OVERLAP / Math.hypot(wx, wy)
  return onWall >= -slack && onWall <= 1 + slack
}

/** Whether the box round a segment meets another: a quick test that errs towards yes. */
export const touches = (box: Box, { from, to }: Segment): boolean =>
  Math.max(from.x, to.x) >= box.x &&
  Math.min(from.x, to.x) <= box.x + box.width &&
  Math.max(from.y, to.y) >= box.y &&
  Math.min(from.y, to.y) <= box.y + box.height

/** The part of a segment that lies in a box, if any does. */
export function clipped(segment: Segment, box: Box): Segment | undefined {
  const { from, to } = segment
  let [start, end] = [0, 1]
  for (const [at, run, low, size] of [
    [from.x, to.x - from.x, box.x, box.width],
    [from.y, to.y - from.y, box.y, box.height],
  ] as const) {
    if (run === 0 && (at < low || at > low + size)) return undefined
    if (run === 0) continue
    const [a, b] = [(low - at) / run, (low + size - at) / run]
    start = Math.max(start, Math.min(a, b))
    end = Math.min(end, Math.max(a, b))
  }
  if (start > end) return undefined
  return { from: start > 0 ? along(segment, start) : from, to: end < 1 ? along(segment, end) : to }
}

/** The column and row of each square of a coarse lattice that a segment touches. */
export function squaresAlong(segment: Segment, side: number): [number, number][] {
  const box = widened(boxAround([segment.from, segment.to]), OVERLAP)
  const squares: [number, number][] = []
  for (let row = Math.floor(box.y / side); row * side <= box.y + box.height; row++) {
    const part = clipped(segment, { ...box, y: row * side - OVERLAP, height: side + 2 * OVERLAP })
    if (!part) continue
    const first = Math.floor((Math.min(part.from.x, part.to.x) - OVERLAP) / side)
    const last = Math.floor((Math.max(part.from.x, part.to.x) + OVERLAP) / side)
    for (let column = first; column <= last; column++) squares.push([column, row])
  }
  return squares
}

/** The side of the squares that walls are filed in. Campaigns are stored by it. */
export const PATCH_CELLS = 8

/** Segments by the "column,row" of each patch that they touch. */
export function filedByPatch<Item extends Segment>(segments: readonly Item[]): Map<string, Item[]> {
  const filed = new Map<string, Item[]>()
  for (const segment of segments) {
    for (const [column, row] of squaresAlong(segment, PATCH_CELLS)) {
      const patch = filed.get(`${column},${row}`)
      if (patch) patch.push(segment)
      else filed.set(`${column},${row}`, [segment])
    }
  }
  return filed
}

/** Where a polygon's edges cross a level line, from left to right. */
function crossingsAt(polygon: readonly Point[], y: number): number[] {
  const crossings: number[] = []
  let from = polygon.at(-1)
  for (const to of polygon) {
    if (from && from.y <= y !== to.y <= y) {
      crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x))
    }
    from = to
  }
  return crossings.sort((a, b) => a - b)
}

export const isInPolygon = (polygon: readonly Point[], { x, y }: Point): boolean =>
  crossingsAt(polygon, y).filter((crossing) => crossing <= x).length % 2 === 1
