/** Getting about a battlemap, for rules that move figures themselves. */
import { distance, neighbours } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { Board, Route } from './board'

export const isFreeFor = (board: Board, id: string, cell: Cell): boolean =>
  (board.occupant(cell) ?? id) === id

/** The ways to free cells beside a taken one and no farther from the goal, cheapest first. */
function sidesteps(board: Board, id: string, taken: Cell, goal: Cell): Route[] {
  const toGo = (cell: Cell): number => distance(board.grid, cell, goal)
  return neighbours(board.grid, taken)
    .filter((cell) => !board.occupant(cell) && toGo(cell) <= toGo(taken))
    .flatMap((cell) => board.route(id, cell) ?? [])
    .sort((a, b) => a.cost - b.cost)
}

/**
 * As much of the way to a cell as `length` pays for, leaving at least `shortBy` to go and ending
 * where nobody else stands. Undefined if that is no way at all.
 */
export function approach(
  board: Board,
  id: string,
  to: Cell,
  { length, shortBy = 0 }: { length: number; shortBy?: number },
): Route | undefined {
  const { cells = [] } = board.route(id, to) ?? {}
  const wanted = cells.length - Math.floor(shortBy / board.unitsPerCell)
  const most = Math.max(0, Math.min(wanted, Math.floor(length / board.unitsPerCell)))
  // Rough ground costs more, so each stopping place is priced, farthest first.
  for (const cell of cells.slice(0, most).reverse()) {
    const ways = isFreeFor(board, id, cell)
      ? [board.route(id, cell)]
      : sidesteps(board, id, cell, to)
    const way = ways.find((each) => each && each.cost <= length)
    if (way) return way
  }
}

/** Whether a wall stands between two figures. Never so for anyone off the map. */
export function areWalledApart(board: Board | null, oneId: string, otherId: string): boolean {
  const [one, other] = [board?.cellOf(oneId), board?.cellOf(otherId)]
  return Boolean(one && other && board?.isWalledOff(one, other))
}

/** Nearest first. Those equally far, or off the map, keep their order. */
export function byNearness<Figure extends { id: string }>(
  board: Board | null,
  fromId: string,
  figures: readonly Figure[],
): Figure[] {
  return figures
    .map((figure) => ({ figure, range: board?.range(fromId, figure.id) ?? Number.MAX_VALUE }))
    .sort((a, b) => a.range - b.range)
    .map(({ figure }) => figure)
}
