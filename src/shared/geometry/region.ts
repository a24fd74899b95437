/** Areas of any shape, such as what fog has given up, kept as runs of small square dots. */
import type { Point } from './grid'
import { boxAround, crossingsAt, gap, circleAround, legsOf } from './plane'
import type { Box, Segment } from './plane'

export const DOTS_PER_CELL = 8

/** For each row of dots that has any: where its runs start and end, in turn, from the left. */
export type Region = Record<number, number[]>

export const rowsOf = (region: Region): [row: number, edges: number[]][] =>
  Object.entries(region).map(([row, edges]) => [Number(row), edges])

export function runsOf(edges: number[] = []): [start: number, end: number][] {
  return Array.from({ length: edges.length / 2 }, (_, run) => [
    edges[2 * run] ?? 0,
    edges[2 * run + 1] ?? 0,
  ])
}

type Keeps = (inOne: boolean, inOther: boolean) => boolean

function mergedRow(one: number[], other: number[], keeps: Keeps): number[] {
  const edges: number[] = []
  for (let a = 0, b = 0; a < one.length || b < other.length;) {
    const at = Math.min(one[a] ?? Infinity, other[b] ?? Infinity)
    while (one[a] === at) a++
    while (other[b] === at) b++
    if (keeps(a % 2 === 1, b % 2 === 1) !== (edges.length % 2 === 1)) edges.push(at)
  }
  return edges
}

function merged(one: Region, other: Region, keeps: Keeps): Region {
  const region: Region = {}
  for (const row of Object.keys({ ...one, ...other }).map(Number)) {
    const edges = mergedRow(one[row] ?? [], other[row] ?? [], keeps)
    if (edges.length > 0) region[row] = edges
  }
  return region
}

const either: Keeps = (a, b) => a || b

export function union(regions: Region[]): Region {
  const whole: Region = {}
  for (const [row, edges] of regions.flatMap(rowsOf)) {
    whole[row] = mergedRow(whole[row] ?? [], edges, either)
  }
  return whole
}

export const without = (one: Region, other: Region): Region => merged(one, other, (a, b) => a && !b)

export const within = (one: Region, other: Region): Region => merged(one, other, (a, b) => a && b)

/** The dots whose centres lie in a polygon. */
export function regionOf(polygon: readonly Point[]): Region {
  const { y, height } = boxAround(polygon)
  const region: Region = {}
  for (let row = Math.floor(y * DOTS_PER_CELL); row < (y + height) * DOTS_PER_CELL; row++) {
    const crossings = crossingsAt(polygon, (row + 0.5) / DOTS_PER_CELL)
    const rounded = crossings.map((x) => Math.round(x * DOTS_PER_CELL) + 0)
    const edges = mergedRow(rounded, [], either)
    if (edges.length > 0) region[row] = edges
  }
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
    ].map(regionOf),
  )

/** Larger by so many dots on every side. */
export function spread(region: Region, dots: number): Region {
  const whole: Region = {}
  for (const [row, edges] of rowsOf(region)) {
    const wider: number[] = []
    for (const [start, end] of runsOf(edges)) {
      if ((wider.at(-1) ?? -Infinity) >= start - dots) wider[wider.length - 1] = end + dots
      else wider.push(start - dots, end + dots)
    }
    for (let near = row - dots; near <= row + dots; near++) {
      whole[near] = mergedRow(whole[near] ?? [], wider, either)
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
    const runs = runsOf(region[row])
    hasSome ||= runs.some(([start, end]) => start < right && end > left)
    hasAll &&= runs.some(([start, end]) => start <= left && end >= right)
  }
  return hasSome ? (hasAll ? 'all' : 'some') : 'none'
}

/** The same region after the world has been scaled and then shifted. */
export function rescaled(region: Region, scale: number, shift: Point): Region {
  const dot = (at: number, by: number): number => Math.round(at * scale + by * DOTS_PER_CELL) + 0
  const moved: Region = {}
  for (const [row, edges] of rowsOf(region)) {
    const across = edges.map((edge) => dot(edge, shift.x))
    const runs = mergedRow(across, [], either)
    if (runs.length === 0) continue
    for (let to = dot(row, shift.y); to < dot(row + 1, shift.y); to++) moved[to] = runs
  }
  return moved
}
