/** The smooth edge of a region, whose own edge is a staircase of dots. */
import type { Point } from './grid'
import { DOTS_PER_CELL, rowsOf } from './region'
import type { Region } from './region'

/** In dots. A line is drawn straight past whatever keeps this close to it. */
const LEEWAY = 0.6

/** In dots, how far an outline can be from the staircase. */
export const MOST_STRAY = LEEWAY + 0.5

/**
 * Each end of a run is a post one dot tall. Post `n` has its top at joint `2n` and its foot at
 * `2n + 1`, and `joins` gives the joint that the region's edge runs on to from each.
 */
function postsOf(region: Region): { xs: number[]; ys: number[]; joins: Int32Array } {
  const [xs, ys]: [number[], number[]] = [[], []]
  const firstOf = new Map<number, number>()
  for (const [row, edges] of rowsOf(region)) {
    firstOf.set(row, xs.length)
    for (const x of edges) {
      xs.push(x)
      ys.push(row)
    }
  }
  const joins = new Int32Array(2 * xs.length)
  for (const row of new Set([...firstOf.keys()].flatMap((each) => [each, each + 1]))) {
    let [above, below] = [firstOf.get(row - 1) ?? 0, firstOf.get(row) ?? 0]
    const aboveEnd = above + (region[row - 1]?.length ?? 0)
    const belowEnd = below + (region[row]?.length ?? 0)
    const next = (): number =>
      below === belowEnd || (above < aboveEnd && (xs[above] ?? 0) <= (xs[below] ?? 0))
        ? 2 * above++ + 1
        : 2 * below++
    // From left to right, the joints on the line between two rows pair off.
    while (above < aboveEnd || below < belowEnd) {
      const one = next()
      const other = (joins[one] = next())
      joins[other] = one
    }
  }
  return { xs, ys, joins }
}

/** The corners of each closed staircase, in dots. */
function staircasesOf(region: Region): Point[][] {
  const { xs, ys, joins } = postsOf(region)
  const isPassed = new Uint8Array(xs.length)
  const staircases: Point[][] = []
  for (let first = 0; first < xs.length; first++) {
    if (isPassed[first]) continue
    const corners: Point[] = []
    for (let joint = 2 * first; !isPassed[joint >> 1];) {
      isPassed[joint >> 1] = 1
      const next = joins[joint] ?? 0
      const x = xs[joint >> 1] ?? 0
      const nextX = xs[next >> 1] ?? 0
      const y = (ys[joint >> 1] ?? 0) + (joint & 1)
      if (x !== nextX) corners.push({ x, y }, { x: nextX, y })
      joint = next ^ 1
    }
    staircases.push(corners)
  }
  return staircases
}

const sideLength = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)

type Bend = Point & { endsWall?: boolean }

/** A side so many times as long as the next step in its direction is a wall, and no part of a slope. */
const WALL_TO_STEP = 6

/** A slope runs through the middles of its steps. Only where two longer sides meet is a true corner. */
function bevelled(corners: Point[]): Bend[] {
  const at = (index: number): Point => corners.at(index % corners.length) ?? { x: 0, y: 0 }
  const side = (index: number): number => sideLength(at(index), at(index + 1))
  return corners.flatMap((corner, index) => {
    const endsWall =
      side(index - 1) > WALL_TO_STEP * side(index + 1) ||
      side(index) > WALL_TO_STEP * side(index - 2)
    const after = at(index + 1)
    const middle = { x: (corner.x + after.x) / 2, y: (corner.y + after.y) / 2 }
    const isCorner = endsWall || (side(index - 1) > 1 && side(index) > 1)
    return isCorner ? [{ ...corner, endsWall }, middle] : [middle]
  })
}

/** Each line goes on for as long as some heading from its start passes close by all its points. */
function straightened(points: Bend[]): Point[] {
  const kept = points.slice(0, 1)
  // Headings are slopes, measured from the way to the first point.
  let [aheadX, aheadY, least, most, farthest] = [0, 0, -Infinity, Infinity, 0]
  for (let index = 1; index <= points.length; index++) {
    const start = kept[kept.length - 1]
    const point = points[index % points.length]
    if (!start || !point) break
    const x = point.x - start.x
    const y = point.y - start.y
    if (farthest === 0) {
      const length = Math.sqrt(x * x + y * y)
      if (length === 0) continue
      aheadX = x / length
      aheadY = y / length
    }
    const depth = x * aheadX + y * aheadY
    const slope = (y * aheadX - x * aheadY) / depth
    const isPastWall = farthest > 0 && points[index - 1]?.endsWall
    if (!isPastWall && depth >= farthest && slope >= least && slope <= most) {
      least = Math.max(least, slope - LEEWAY / depth)
      most = Math.min(most, slope + LEEWAY / depth)
      farthest = depth
    } else {
      kept.push(points[--index] ?? point)
      ;[least, most, farthest] = [-Infinity, Infinity, 0]
    }
  }
  return kept
}

/** Closed loops, to be filled by the even-odd rule. */
export const outlinesOf = (region: Region): Point[][] =>
  staircasesOf(region).map((corners) =>
    straightened(bevelled(corners)).map(({ x, y }) => ({
      x: x / DOTS_PER_CELL,
      y: y / DOTS_PER_CELL,
    })),
  )
