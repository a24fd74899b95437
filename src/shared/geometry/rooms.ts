import type { Point } from './grid'
import { along, circleAround, clipped, gap, overlapOf, widened } from './plane'
import type { Box, Segment } from './plane'
import { areaOf, boxOfRegion, contains, DOTS_PER_CELL } from './region'
import { regionOf, rowsOf, runsOf, shrunk, spread, union, within, without } from './region'
import type { Region } from './region'

const [OPEN, WALL, FILLED] = [0, 1, 2]

/** A room takes in its walls, as they are painted on a picture. */
export const WALL_DOTS = 3

/** A wall on the line between two dots takes both, so that it is as thick on either side. */
const HAIR = 0.01

/** The dots of a map, with its walls drawn on them. */
class Plan {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  readonly dots: Uint8Array

  constructor(bounds: Box, walls: readonly Segment[]) {
    this.left = Math.floor(bounds.x * DOTS_PER_CELL)
    this.top = Math.floor(bounds.y * DOTS_PER_CELL)
    this.width = Math.ceil((bounds.x + bounds.width) * DOTS_PER_CELL) - this.left
    this.height = Math.ceil((bounds.y + bounds.height) * DOTS_PER_CELL) - this.top
    this.dots = new Uint8Array(this.width * this.height)
    for (const wall of walls.flatMap((each) => clipped(each, bounds) ?? [])) {
      const steps = Math.ceil(gap(wall.from, wall.to) * DOTS_PER_CELL * 2) + 1
      for (let step = 0; step <= steps; step++) {
        const { x, y } = along(wall, step / steps)
        this.dots[this.indexOf({ x: x - HAIR, y: y - HAIR })] = WALL
        this.dots[this.indexOf({ x: x + HAIR, y: y + HAIR })] = WALL
      }
    }
  }

  /** A plan on which only some floor is open. */
  static of(floor: Region, bounds: Box): Plan {
    const plan = new Plan(bounds, [])
    plan.dots.fill(WALL)
    for (const [row, edges] of rowsOf(floor)) {
      const first = (row - plan.top) * plan.width - plan.left
      for (const [start, end] of runsOf(edges)) plan.dots.fill(OPEN, first + start, first + end)
    }
    return plan
  }

  /** −1 outside the map. */
  indexOf({ x, y }: Point): number {
    const column = Math.floor(x * DOTS_PER_CELL) - this.left
    const row = Math.floor(y * DOTS_PER_CELL) - this.top
    const isInside = column >= 0 && row >= 0 && column < this.width && row < this.height
    return isInside ? row * this.width + column : -1
  }

  /** Fills a row at a time, from one dot, and returns what was filled. */
  flood(seed: number): Region {
    const { dots, width } = this
    const region: Region = {}
    const seeds = [seed]
    for (let at; (at = seeds.pop()) !== undefined;) {
      if (dots[at] !== OPEN) continue
      const row = Math.floor(at / width)
      let [start, end] = [at, at + 1]
      while (start > row * width && dots[start - 1] === OPEN) start--
      while (end < (row + 1) * width && dots[end] === OPEN) end++
      dots.fill(FILLED, start, end)
      const toColumn = this.left - row * width
      ;(region[row + this.top] ??= []).push(start + toColumn, end + toColumn)
      for (const shift of [-width, width]) {
        for (let next = start + shift; next < end + shift; next++) {
          const startsRun = next === start + shift || dots[next - 1] !== OPEN
          if (startsRun && dots[next] === OPEN) seeds.push(next)
        }
      }
    }
    for (const edges of Object.values(region)) edges.sort((a, b) => a - b)
    return region
  }
}

/**
 * All that can be reached from a point without crossing a wall or leaving the map. Gaps narrower
 * than a dot are taken as shut. Undefined for a point on a wall or off the map.
 */
export function roomAt(point: Point, walls: readonly Segment[], bounds: Box): Region | undefined {
  const plan = new Plan(bounds, walls)
  const seed = plan.indexOf(point)
  return plan.dots[seed] === OPEN ? spread(plan.flood(seed), WALL_DOTS) : undefined
}

/** No room reaches further than this from where it is clicked. */
const FARTHEST_CELLS = 40
/** Tried in turn: the widest archway, in cells, that is taken to end a room. */
const ARCHWAYS = [1, 2, 3]
/** A floor with at most this much more to it than its body has only alcoves, and no passages. */
const ALCOVES = 1.25
/** A dead end of up to this many cells belongs to the room that it opens off. */
const NOOK_CELLS = 2
const OPEN_GROUND_CELLS = 2.5

/** The part of a floor that can be reached from a point without passing an archway. */
function bodyOf(floor: Region, point: Point, archway: number, bounds: Box): Region | undefined {
  const dots = (archway * DOTS_PER_CELL) / 2
  const core = shrunk(floor, dots)
  const plan = Plan.of(core, bounds)
  let seed = { index: -1, away: archway }
  for (const [row, edges] of rowsOf(core)) {
    for (const [start, end] of runsOf(edges)) {
      const first = (row - plan.top) * plan.width - plan.left
      const column = Math.max(start, Math.min(end - 1, Math.floor(point.x * DOTS_PER_CELL)))
      const away = gap(point, { x: column / DOTS_PER_CELL, y: row / DOTS_PER_CELL })
      if (away < seed.away) seed = { index: first + column, away }
    }
  }
  return seed.index < 0 ? undefined : within(spread(plan.flood(seed.index), dots), floor)
}

/** The dead ends that a body leaves of its floor: alcoves, and the tips of hexes along a wall. */
function nooksOf(floor: Region, body: Region, bounds: Box): Region[] {
  const plan = Plan.of(without(floor, body), bounds)
  const parts: Region[] = []
  for (let at = 0; (at = plan.dots.indexOf(OPEN, at)) >= 0;) parts.push(plan.flood(at))
  return parts.filter((part) => areaOf(part) <= NOOK_CELLS * DOTS_PER_CELL ** 2)
}

/**
 * The floor of the room that a point lies in, up to its walls, doors and archways, and short of
 * the `others`. Where walls make no room, it is the ground close by. Undefined on a wall.
 */
export function floorAt(
  point: Point,
  walls: readonly Segment[],
  map: Box,
  others: Point[] = [],
): Region | undefined {
  const bounds = overlapOf(map, widened({ ...point, width: 0, height: 0 }, FARTHEST_CELLS))
  const plan = new Plan(bounds, walls)
  const seed = plan.indexOf(point)
  if (plan.dots[seed] !== OPEN) return undefined
  const whole = plan.flood(seed)
  const isRoom = (floor?: Region): floor is Region => {
    const box = floor && boxOfRegion(floor)
    if (!box || others.some((other) => contains(floor, other))) return false
    const sides = [
      box.x - bounds.x,
      box.y - bounds.y,
      bounds.x + bounds.width - box.x - box.width,
      bounds.y + bounds.height - box.y - box.height,
    ]
    // A wall along the map's edge leaves a dot between. Open ground leaves none.
    return sides.filter((side) => side < 1 / (2 * DOTS_PER_CELL)).length < 3
  }
  const body = ARCHWAYS.values()
    .map((archway) => bodyOf(whole, point, archway, bounds))
    .find(isRoom)
  const hasPassages = body !== undefined && areaOf(whole) > ALCOVES * areaOf(body)
  if (isRoom(whole) && !hasPassages) return whole
  if (!body) return within(whole, regionOf(circleAround(point, OPEN_GROUND_CELLS)))
  const isFree = (nook: Region): boolean => !others.some((other) => contains(nook, other))
  return union([body, ...nooksOf(whole, body, bounds).filter(isFree)])
}
