import { distance, ray, sameCell } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'

export interface Route {
  /** Each cell entered, the last being the destination. */
  cells: Cell[]
  /** In the ruleset's unit, rough ground included. */
  cost: number
}

/** What shelters a target. Leaves are soft; narrow leaves only a sliver to aim at. */
export interface Cover {
  kind: 'soft' | 'hard' | 'narrow'
  /** "barrels", "a corner". */
  by: string
}

/** A battlemap as rules see it. Lengths are in the ruleset's unit unless they say cells. */
export interface Board {
  readonly grid: Grid
  readonly unitsPerCell: number
  /** Undefined for anyone without a token here. */
  cellOf(id: string): Cell | undefined
  /** The id of whoever stands there. */
  occupant(cell: Cell): string | undefined
  place(id: string, cell: Cell): void
  /** Between the nearest cells of two figures, so neighbours are one cell apart. */
  range(fromId: string, toId: string): number | undefined
  /** Whether a wall or shut door lies on the straight line between two cells. */
  isWalledOff(from: Cell, to: Cell): boolean
  /** Whether one has the other in plain view: not walled off, hidden or under fog. */
  sees(watcherId: string, otherId: string): boolean
  /** The best that the target has against a shot from there. */
  cover(fromId: string, toId: string): Cover | undefined
  /** Undefined unless the map is a dark one, and so has something to say. */
  isInDark(id: string): boolean | undefined
  /** The cheapest way there, round walls and foes. The last cell may be occupied. */
  route(id: string, to: Cell): Route | undefined
}

/** A featureless board with figures one cell wide. */
export function openBoard(
  grid: Grid,
  places: Record<string, Cell>,
  { unitsPerCell = 1, isWalledOff = () => false }: Partial<Board> = {},
): Board {
  return {
    grid,
    unitsPerCell,
    isWalledOff,
    sees: () => true,
    cover: () => undefined,
    isInDark: () => undefined,
    cellOf: (id) => places[id],
    occupant: (cell) => Object.entries(places).find(([, at]) => sameCell(at, cell))?.[0],
    place: (id, cell) => void (places[id] = cell),
    range(fromId, toId) {
      const [from, to] = [places[fromId], places[toId]]
      return from && to && distance(grid, from, to) * unitsPerCell
    },
    route(id, to) {
      const from = places[id]
      if (!from || isWalledOff(from, to)) return undefined
      const steps = Math.ceil(distance({ ...grid, diagonals: 'one' }, from, to))
      return { cells: ray(grid, from, to, steps), cost: distance(grid, from, to) * unitsPerCell }
    },
  }
}
