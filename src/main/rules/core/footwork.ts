/** Getting about a battlemap, for rules that move figures themselves. */
import { distance, neighbours } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { Board, Route } from './board'

export const isFreeFor = (board: Board, id: string, cell: Cell): boolean =>
  (board.occupant(cell) ?? id) === id

/** The cheapest way to a free cell beside a taken one, and no farther from the goal than it. */
function sidestep(
  board: Board,
  id: string,
  taken: Cell,
  goal: Cell,
  length: number,
): Route | undefined {
  const { grid } = board
  return neighbours(grid, taken)
    .filter(
      (cell) => !board.occupant(cell) && distance(grid, cell, goal) <= distance(grid, taken, goal),
    )
    .flatMap((cell) => board.route(id, cell) ?? [])
    .filter(({ cost }) => cost <= length)
    .sort((a, b) => a.cost - b.cost)[0]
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
  const route = board.route(id, to)
  if (!route || route.cells.length === 0) return undefined
  // A route gives only its whole cost, so rough ground is spread evenly along it.
  const perCell = route.cost / route.cells.length
  const afforded = Math.floor(length / perCell + 1e-9)
  const wanted = route.cells.length - Math.floor(shortBy / board.unitsPerCell)
  const within = route.cells.slice(0, Math.max(0, Math.min(afforded, wanted)))
  const end = within.at(-1)
  const aside = end && !isFreeFor(board, id, end) && sidestep(board, id, end, to, length)
  if (aside) return aside
  const cells = within.slice(0, within.findLastIndex((cell) => isFreeFor(board, id, cell)) + 1)
  return cells.length > 0 ? { cells, cost: Math.round(cells.length * perCell) } : undefined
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
