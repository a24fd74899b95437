import { distance, ray, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { Board } from '../../core/board'
import { isFreeFor } from '../../core/movement'
import type { Character, Table } from '../model/game'

/** Whether they could step straight there. A longer way round means that something is between. */
function isClear(board: Board, id: string, from: Cell, to: Cell): boolean {
  if (!isFreeFor(board, id, to) || board.isWalledOff(from, to)) return false
  const way = board.route(id, to)
  return way !== undefined && way.cells.length <= Math.ceil(distance(board.grid, from, to))
}

/** Drives someone straight back across the map, as far as the way is clear. Returns the steps. */
export function shove({ board }: Table, by: Character, { id }: Character, steps: number): number {
  const [origin, start] = [board?.cellOf(by.id), board?.cellOf(id)]
  if (!board || !origin || !start || sameCell(origin, start)) return steps
  const beyond = { q: 2 * start.q - origin.q, r: 2 * start.r - origin.r }
  let end = start
  for (const cell of ray(board.grid, start, beyond, Math.floor(steps / board.unitsPerCell))) {
    if (!isClear(board, id, end, cell)) break
    board.place(id, (end = cell))
  }
  return Math.round(distance(board.grid, start, end) * board.unitsPerCell)
}
