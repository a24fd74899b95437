/** The Tight Cone: every hex whose centre lies within 15° of the line of fire. */
import { cellsIn } from '@shared/geometry/cells'
import { centreOf, distance, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { Board } from '../../core/board'

const LEAST_COSINE = Math.cos(Math.PI / 12) - 1e-9

export interface Cone {
  from: Cell
  toward: Cell
  /** In hexes. */
  length: number
}

export function isInCone(board: Board, { from, toward, length }: Cone, cell: Cell): boolean {
  const { grid } = board
  if (sameCell(cell, from) || distance(grid, from, cell) * board.unitsPerCell > length) return false
  const [apex, aim, centre] = [centreOf(grid, from), centreOf(grid, toward), centreOf(grid, cell)]
  const [aimX, aimY, x, y] = [aim.x - apex.x, aim.y - apex.y, centre.x - apex.x, centre.y - apex.y]
  const cosine = (aimX * x + aimY * y) / (Math.hypot(aimX, aimY) * Math.hypot(x, y))
  return cosine >= LEAST_COSINE && !board.isWalledOff(from, cell)
}

export function coneCells(board: Board, cone: Cone): Cell[] {
  const radius = cone.length / Math.max(1, board.unitsPerCell) + 1
  const { x, y } = centreOf(board.grid, cone.from)
  const around = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }
  return cellsIn(board.grid, around).filter((cell) => isInCone(board, cone, cell))
}
