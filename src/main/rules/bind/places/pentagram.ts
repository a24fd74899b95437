/** The ten points of a region, and the hexes between them. */
import { cellInRow, grown } from '@shared/geometry/cells'
import { cellAt, centreOf, distance, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { cheapestPath } from '@shared/geometry/paths'
import { cellsOf, gridOf, isOnMap } from '@shared/road/hexes'
import type { Overland } from '@shared/road/overland'

export const MAP: Overland = {
  shape: 'pointy',
  columns: 25,
  rows: 27,
  milesAHex: 2.5,
  terrain: 'forest',
  picture: null,
}

export const GRID = gridOf(MAP)

export const MIDDLE = cellInRow(GRID, 12, 14)

export const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

export const isOuter = (point: number): boolean => point <= 5

/** Lowest first: the two beside it on its ring, and the two nearest on the other. */
export function neighboursOf(point: number): number[] {
  const outer = (steps: number): number => ((point + steps + 9) % 5) + 1
  const inner = (steps: number): number => outer(steps) + 5
  const four = isOuter(point)
    ? [outer(-1), outer(1), inner(0), inner(1)]
    : [inner(-1), inner(1), outer(0), outer(-1)]
  return four.sort((a, b) => a - b)
}

/** Walked hex by hex, the outer points are then about 25 miles apart, and the inner ones 10. */
const [OUTER_MILES, INNER_MILES] = [19.5, 7.5]

function cellTowards(point: number, miles: number): Cell {
  const turn = (2 * Math.PI * (isOuter(point) ? point - 1 : point - 6.5)) / 5
  const [{ x, y }, reach] = [centreOf(GRID, MIDDLE), miles / MAP.milesAHex]
  return cellAt(GRID, { x: x + reach * Math.sin(turn), y: y - reach * Math.cos(turn) })
}

export const cellOf = (point: number): Cell =>
  cellTowards(point, isOuter(point) ? OUTER_MILES : INNER_MILES)

export const hexesApart = (one: Cell, other: Cell): number => distance(GRID, one, other)

/** With the middle, and nearest first. */
export const within = (cell: Cell, hexes: number): Cell[] =>
  grown(GRID, [cell], hexes)
    .filter((each) => isOnMap(MAP, each))
    .sort((a, b) => hexesApart(cell, a) - hexesApart(cell, b))

/** Where a way from a point leaves the map. */
export function edgeBeyond(point: number): Cell {
  const far = cellTowards(point, 40)
  const away = (cell: Cell): number => {
    const [one, other] = [centreOf(GRID, cell), centreOf(GRID, far)]
    return Math.hypot(one.x - other.x, one.y - other.y)
  }
  return cellsOf(MAP).reduce((best, cell) => (away(cell) < away(best) ? cell : best))
}

/** With both ends. It keeps off the other points, and `toil` makes some hexes dearer. */
export function wayBetween(from: Cell, to: Cell, toil: (cell: Cell) => number = () => 0): Cell[] {
  const others = POINTS.map(cellOf).filter((cell) => !sameCell(cell, from) && !sameCell(cell, to))
  function effort(_: Cell, cell: Cell): number {
    if (!isOnMap(MAP, cell)) return Infinity
    return 1 + toil(cell) + (others.some((other) => hexesApart(other, cell) <= 1) ? 3 : 0)
  }
  return [from, ...(cheapestPath({ grid: GRID, effort }, from, to)?.cells ?? [])]
}

/** A fixed scatter of dearer hexes, round which a way winds. */
export const winding = ({ q, r }: Cell): number => (Math.abs(q * 7 + r * 13 + q * r) % 5) / 4
