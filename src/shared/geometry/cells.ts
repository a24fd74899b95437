/** Cells as shapes and in groups. */
import { cellAt, cellKey, centreOf, distance, isHex, neighbours, ROW_HEIGHT } from './grid'
import type { Cell, Grid, Point } from './grid'
import { along, cornersOf, isInBox, legsOf, looped, widened } from './plane'
import type { Box, Segment } from './plane'

const HEX_RADIUS = 1 / Math.sqrt(3)

/** The grid that terrain is painted on: a map with no grid is painted in squares. */
export const latticeOf = (grid: Grid): Grid =>
  grid.shape === 'none' ? { shape: 'square', diagonals: 'true' } : grid

export function cellFromKey(key: string): Cell {
  const [q = 0, r = 0] = key.split(',').map(Number)
  return { q, r }
}

/** Clockwise. */
export function outlineOf(grid: Grid, cell: Cell): Point[] {
  const { x, y } = centreOf(grid, cell)
  if (!isHex(grid)) return cornersOf({ x: x - 0.5, y: y - 0.5, width: 1, height: 1 })
  const first = grid.shape === 'pointy' ? -Math.PI / 2 : 0
  return Array.from({ length: 6 }, (_, corner) => ({
    x: x + HEX_RADIUS * Math.cos(first + (corner * Math.PI) / 3),
    y: y + HEX_RADIUS * Math.sin(first + (corner * Math.PI) / 3),
  }))
}

/** The sides that no two of these cells share. */
export function borderOf(grid: Grid, cells: Cell[]): Segment[] {
  const sides = new Map<string, Segment>()
  for (const corners of cells.map((cell) => outlineOf(grid, cell))) {
    for (const side of legsOf(looped(corners))) {
      const { x, y } = along(side, 0.5)
      const key = `${Math.round(x * 100)},${Math.round(y * 100)}`
      if (!sides.delete(key)) sides.set(key, side)
    }
  }
  return [...sides.values()]
}

/** The cell in a column and row as they look on the page, counted from 0. */
export function cellInRow({ shape }: Grid, column: number, row: number): Cell {
  if (shape === 'pointy') return { q: column - Math.floor(row / 2), r: row }
  return { q: column, r: shape === 'flat' ? row - Math.floor(column / 2) : row }
}

export function placeInRows({ shape }: Grid, { q, r }: Cell): { column: number; row: number } {
  if (shape === 'pointy') return { column: q + Math.floor(r / 2), row: r }
  return { column: Math.round(q), row: shape === 'flat' ? r + Math.floor(q / 2) : Math.round(r) }
}

/** The box that so many columns and rows fill. */
export function boxOfRows({ shape }: Grid, columns: number, rows: number): Box {
  const across = (lines: number): number => (lines - 1) * ROW_HEIGHT + HEX_RADIUS
  const edge = -HEX_RADIUS / 2
  if (shape === 'pointy') return { x: -0.25, y: edge, width: columns, height: across(rows) }
  if (shape === 'flat') return { x: edge, y: -0.25, width: across(columns), height: rows }
  return { x: 0, y: 0, width: columns, height: rows }
}

/** Every cell whose centre lies in a box. */
export function cellsIn(anyGrid: Grid, box: Box): Cell[] {
  const grid = latticeOf(anyGrid)
  const [first, , last] = cornersOf(widened(box, 1)).map((corner) =>
    placeInRows(grid, cellAt(grid, corner)),
  )
  const cells: Cell[] = []
  if (!first || !last) return cells
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const cell = cellInRow(grid, column, row)
      if (isInBox(box, centreOf(grid, cell))) cells.push(cell)
    }
  }
  return cells
}

/** Those cells, and all within so many steps of them. */
export function grown(grid: Grid, cells: Cell[], rings: number): Cell[] {
  const found = new Map(cells.map((cell) => [cellKey(cell), cell]))
  for (let ring = 0; ring < rings; ring++) {
    for (const cell of [...found.values()].flatMap((each) => neighbours(grid, each))) {
      found.set(cellKey(cell), cell)
    }
  }
  return [...found.values()]
}

/** An odd size is centred on its cell, and an even one on that cell's lower right corner. */
function coreOf(grid: Grid, { q, r }: Cell, size: number): Cell[] {
  if (size % 2 === 1) return [{ q, r }]
  const corner = [
    { q, r },
    { q: q + 1, r },
    { q, r: r + 1 },
  ]
  return isHex(grid) ? corner : [...corner, { q: q + 1, r: r + 1 }]
}

/** Anything that stands on the grid, so many cells across. */
export interface Standing {
  cell: Cell
  size: number
}

/** The whole cells that a figure covers: 1, 4, 9… squares, or 1, 3, 7, 12… hexes. */
export const footprint = (grid: Grid, { cell, size }: Standing): Cell[] =>
  size === 1 ? [cell] : grown(grid, coreOf(grid, cell, size), Math.floor((size - 1) / 2))

export function middleOfFigure(grid: Grid, { cell, size }: Standing): Point {
  const shift = size % 2 === 1 ? 0 : isHex(grid) ? 1 / 3 : 1 / 2
  return centreOf(grid, { q: cell.q + shift, r: cell.r + shift })
}

/** In cells, between the nearest cells of two figures. */
export function figuresApart(grid: Grid, one: Standing, other: Standing): number {
  const theirs = footprint(grid, other)
  return footprint(grid, one).reduce(
    (least, from) => Math.min(least, ...theirs.map((to) => distance(grid, from, to))),
    Infinity,
  )
}
