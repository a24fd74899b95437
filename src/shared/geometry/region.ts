/** Areas of any shape, such as what fog has given up, kept as runs of small square dots. */
import type { Point } from './grid'
import { boxAround, circleAround, gap, legsOf, looped } from './plane'
import type { Box, Segment } from './plane'

export const DOTS_PER_CELL = 8

/** For each row of dots that has any: where its runs start and end, in turn, from the left. */
export type Region = Record<number, number[]>

export const rowsOf = (region: Region): [row: number, edges: number[]][] =>
  Object.keys(region).map((key) => [+key, region[+key] ?? []])

export function runsOf(edges: number[] = []): [start: number, end: number][] {
  return Array.from({ length: edges.length / 2 }, (_, run) => [
    edges[2 * run] ?? 0,
    edges[2 * run + 1] ?? 0,
  ])
}

/** Which dots to keep, a bit for each case: in neither, in the first only, the second only, both. */
const KEEPS = { either: 0b1110, first: 0b0010, both: 0b1000 }

/** Beyond every edge, yet a small integer: this is the innermost loop of sight. */
const FAR = 2 ** 29

const NO_EDGES: number[] = []

/** Rows are built here and then copied out, which leaves no half-grown arrays to be collected. */
const building: number[] = []

/** The first row itself, if the other changes nothing. */
function mergedRow(one: number[], other: number[], keeps: number): number[] {
  let count = 0
  for (let a = 0, b = 0; a < one.length || b < other.length;) {
    const nextA = a < one.length ? (one[a] ?? FAR) : FAR
    const nextB = b < other.length ? (other[b] ?? FAR) : FAR
    const at = nextA < nextB ? nextA : nextB
    if (nextA === at) a++
    if (nextB === at) b++
    if (((keeps >> ((a & 1) + 2 * (b & 1))) & 1) === (count & 1)) continue
    // Two edges in one place cancel out.
    if (count > 0 && building[count - 1] === at) count--
    else building[count++] = at
  }
  const isSame = count === one.length && one.every((edge, index) => edge === building[index])
  return isSame ? one : building.slice(0, count)
}

/** A part of one region, chosen by where another lies. If that is all of it, the region itself. */
function partOf(one: Region, other: Region, keeps: number): Region {
  const region: Region = {}
  let isAll = true
  for (const key in one) {
    const edges = one[+key] ?? NO_EDGES
    const kept = mergedRow(edges, other[+key] ?? NO_EDGES, keeps)
    if (kept.length > 0) region[+key] = kept
    isAll &&= kept === edges
  }
  return isAll ? one : region
}

export function union(regions: Region[]): Region {
  const whole: Region = {}
  for (const region of regions) {
    for (const key in region) {
      const before = whole[+key]
      const edges = region[+key] ?? NO_EDGES
      whole[+key] = before ? mergedRow(before, edges, KEEPS.either) : edges
    }
  }
  return whole
}

export const without = (one: Region, other: Region): Region => partOf(one, other, KEEPS.first)

export const within = (one: Region, other: Region): Region => partOf(one, other, KEEPS.both)

/** The first row whose centre is at or below a height. */
export const rowFrom = (y: number): number => Math.ceil(y * DOTS_PER_CELL - 0.5)

/** The dots whose centres lie in a polygon, and in a box if one is given. */
export function regionOf(polygon: readonly Point[], box = boxAround(polygon)): Region {
  const [top, bottom] = [rowFrom(box.y), rowFrom(box.y + box.height)]
  const rows = Array.from({ length: Math.max(0, bottom - top) }, (): number[] => [])
  for (const { from, to } of legsOf(looped(polygon))) {
    const end = Math.min(bottom, rowFrom(Math.max(from.y, to.y)))
    for (let row = Math.max(top, rowFrom(Math.min(from.y, to.y))); row < end; row++) {
      const part = ((row + 0.5) / DOTS_PER_CELL - from.y) / (to.y - from.y)
      const x = Math.max(box.x, Math.min(box.x + box.width, from.x + part * (to.x - from.x)))
      rows[row - top]?.push(Math.round(x * DOTS_PER_CELL) | 0)
    }
  }
  const region: Region = {}
  rows.forEach((crossings, index) => {
    const edges = mergedRow(
      crossings.sort((a, b) => a - b),
      [],
      KEEPS.either,
    )
    if (edges.length > 0) region[top + index] = edges
  })
  return region
}

/** The rectangle that reaches so far to either side of a segment. */
export function bandAlong({ from, to }: Segment, reach: number): Point[] {
  const scale = reach / (gap(from, to) || 1)
  const [dx, dy] = [(from.y - to.y) * scale, (to.x - from.x) * scale]
  return [
    { x: from.x + dx, y: from.y + dy },
    { x: to.x + dx, y: to.y + dy },
    { x: to.x - dx, y: to.y - dy },
    { x: from.x - dx, y: from.y - dy },
  ]
}

/** What a round brush covers on its way through some points. */
export const brushed = (points: Point[], radius: number): Region =>
  union(
    [
      ...points.map((point) => circleAround(point, radius, 24)),
      ...legsOf(points).map((leg) => bandAlong(leg, radius)),
    ].map((polygon) => regionOf(polygon)),
  )

/** Larger by so many dots on every side. */
export function spread(region: Region, dots: number): Region {
  let whole: Region = {}
  for (const [row, edges] of rowsOf(region)) {
    const wider: number[] = (whole[row - dots] = [])
    edges.forEach((edge, index) => {
      if (index % 2 === 1) wider.push(edge + dots)
      else if (index > 0 && (wider.at(-1) ?? FAR) >= edge - dots) wider.pop()
      else wider.push(edge - dots)
    })
  }
  // Each pass doubles how many rows every run covers.
  for (let tall = 1; tall <= 2 * dots; tall *= 2) {
    const [shorter, down] = [whole, Math.min(tall, 2 * dots + 1 - tall)]
    whole = { ...shorter }
    for (const [row, edges] of rowsOf(shorter)) {
      whole[row + down] = mergedRow(edges, shorter[row + down] ?? [], KEEPS.either)
    }
  }
  return whole
}

/** Smaller by so many dots on every side. */
export const shrunk = (region: Region, dots: number): Region =>
  without(region, spread(without(spread(region, 1), region), dots))

/** In dots. */
export const areaOf = (region: Region): number =>
  Object.values(region)
    .flatMap((edges) => runsOf(edges))
    .reduce((sum, [start, end]) => sum + end - start, 0)

export function contains(region: Region, { x, y }: Point): boolean {
  const edges = region[Math.floor(y * DOTS_PER_CELL)] ?? []
  return edges.findLastIndex((edge) => edge <= x * DOTS_PER_CELL) % 2 === 0
}

/** Null for an empty region. */
export function boxOfRegion(region: Region): Box | null {
  const corners = rowsOf(region).flatMap(([row, edges]) => [
    { x: (edges[0] ?? 0) / DOTS_PER_CELL, y: row / DOTS_PER_CELL },
    { x: (edges.at(-1) ?? 0) / DOTS_PER_CELL, y: (row + 1) / DOTS_PER_CELL },
  ])
  return corners.length > 0 ? boxAround(corners) : null
}

/** How much of a box lies in a region. */
export function coverage(region: Region, box: Box): 'none' | 'some' | 'all' {
  const [left, right] = [box.x * DOTS_PER_CELL, (box.x + box.width) * DOTS_PER_CELL]
  const bottom = (box.y + box.height) * DOTS_PER_CELL
  let [hasSome, hasAll] = [false, true]
  for (let row = Math.floor(box.y * DOTS_PER_CELL); row < bottom; row++) {
    const edges = region[row] ?? []
    const next = edges.findIndex((edge) => edge > left)
    const [startsIn, change] = [next % 2 === 1, edges[next] ?? Infinity]
    hasSome ||= startsIn || change < right
    hasAll &&= startsIn && change >= right
    if (hasSome && !hasAll) break
  }
  return hasSome ? (hasAll ? 'all' : 'some') : 'none'
}

/** The same region after the world has been scaled and then shifted. */
export function rescaled(region: Region, scale: number, shift: Point): Region {
  const dot = (at: number, by: number): number => Math.round(at * scale + by * DOTS_PER_CELL) + 0
  const moved: Region = {}
  for (const [row, edges] of rowsOf(region)) {
    const across = edges.map((edge) => dot(edge, shift.x))
    const runs = mergedRow(across, [], KEEPS.either)
    if (runs.length === 0) continue
    for (let to = dot(row, shift.y); to < dot(row + 1, shift.y); to++) moved[to] = runs
  }
  return moved
}
