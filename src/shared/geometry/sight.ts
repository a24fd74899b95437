/**
 * What can be seen from a point. The view is split into four quarters, like the faces of a cube
 * map. In each, a wall's nearness (one over its depth) is a straight line across the view, so the
 * visible outline is the upper envelope of those lines, which is exact even where walls cross.
 * Walls are met nearest first, and a quarter is finished once it is shut from side to side.
 */
import type { Point } from './grid'
import { PATCH_CELLS } from './plane'
import type { Segment } from './plane'

const LEAST_DEPTH = 1e-7

const FACINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
]

/** Across a quarter, from −1 to 1, nearness is `slope` × across + `base`. */
interface Piece {
  start: number
  end: number
  slope: number
  base: number
}

const nearness = ({ slope, base }: Piece, across: number): number => slope * across + base

/** A wall as one quarter sees it, if it does. */
function projected({ from, to }: Segment, eye: Point, facing: Point): Piece | undefined {
  const [ax, ay, bx, by] = [from.x - eye.x, from.y - eye.y, to.x - eye.x, to.y - eye.y]
  const [depthA, depthB] = [ax * facing.x + ay * facing.y, bx * facing.x + by * facing.y]
  const [sideA, sideB] = [ay * facing.x - ax * facing.y, by * facing.x - bx * facing.y]
  const turn = depthA * sideB - sideA * depthB
  if ((depthA <= 0 && depthB <= 0) || Math.abs(turn) < LEAST_DEPTH) return undefined
  // An end behind the eye runs off the edge of the view, on the side where the wall passes it.
  const a = depthA > 0 ? sideA / depthA : -Math.sign(turn) * Infinity
  const b = depthB > 0 ? sideB / depthB : Math.sign(turn) * Infinity
  const [start, end] = [Math.max(-1, Math.min(a, b)), Math.min(1, Math.max(a, b))]
  if (start >= end) return undefined
  return { start, end, slope: (depthA - depthB) / turn, base: (sideB - sideA) / turn }
}

/** The index of the piece that lies just beyond a place across the view. */
function pieceAfter(outline: Piece[], across: number): number {
  let [low, high] = [0, outline.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((outline[middle]?.end ?? 1) > across) high = middle
    else low = middle + 1
  }
  return low
}

/** Puts a wall in front of whatever parts of the outline it hides. */
function overlay(outline: Piece[], wall: Piece): void {
  let index = pieceAfter(outline, wall.start)
  for (let old; (old = outline[index]) && old.start < wall.end; index++) {
    let [start, end] = [Math.max(old.start, wall.start), Math.min(old.end, wall.end)]
    const leadAtStart = nearness(wall, start) - nearness(old, start)
    const leadAtEnd = nearness(wall, end) - nearness(old, end)
    if (leadAtStart <= 0 && leadAtEnd <= 0) continue
    const meeting = start + ((end - start) * leadAtStart) / (leadAtStart - leadAtEnd)
    if (leadAtStart < 0) start = meeting
    else if (leadAtEnd < 0) end = meeting
    const pieces = [
      { ...old, end: start },
      { ...wall, start, end },
      { ...old, start: end },
    ].filter((piece) => piece.start < piece.end)
    outline.splice(index, 1, ...pieces)
    index += pieces.length - 1
  }
}

const isShutWithin = (outline: Piece[], depth: number): boolean =>
  outline.every(
    (piece) => Math.min(nearness(piece, piece.start), nearness(piece, piece.end)) * depth >= 1,
  )

/** Walls that block sight, by patch, as `filedByPatch` gives them. */
interface Filed {
  get(patch: string): readonly Segment[] | undefined
}

function outlineFacing(walls: Filed, eye: Point, facing: Point, reach: number): Piece[] {
  const outline = [{ start: -1, end: 1, slope: 0, base: 1 / reach }]
  const [column, row] = [Math.floor(eye.x / PATCH_CELLS), Math.floor(eye.y / PATCH_CELLS)]
  for (let rank = 0; !isShutWithin(outline, (rank - 1) * PATCH_CELLS); rank++) {
    for (let file = -rank - 1; file <= rank + 1; file++) {
      const [x, y] = [facing.x * rank - facing.y * file, facing.y * rank + facing.x * file]
      for (const wall of walls.get(`${column + x},${row + y}`) ?? []) {
        const piece = projected(wall, eye, facing)
        if (piece) overlay(outline, piece)
      }
    }
  }
  return outline
}

/** A hair off a point, so that whoever stands on the line of a wall is on one side of it. */
export const eyeAt = ({ x, y }: Point): Point => ({ x: x + 1e-4, y: y + 2.3e-4 })

/** The polygon seen from `eye`, within a square that reaches so far each way. */
export const sightFrom = (eye: Point, walls: Filed, reach: number): Point[] =>
  FACINGS.flatMap((facing) =>
    outlineFacing(walls, eye, facing, reach).flatMap((piece) =>
      [piece.start, piece.end].map((across) => {
        const depth = 1 / nearness(piece, across)
        return {
          x: eye.x + (facing.x - facing.y * across) * depth,
          y: eye.y + (facing.y + facing.x * across) * depth,
        }
      }),
    ),
  )
