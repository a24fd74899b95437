import type { Point } from './grid'
import { along, clipped, gap } from './plane'
import type { Box, Segment } from './plane'
import { DOTS_PER_CELL, spread } from './region'
import type { Region } from './region'

const [OPEN, WALL, FILLED] = [0, 1, 2]

/** A room takes in its walls, as they are painted on a picture. */
const WALL_DOTS = 3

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
