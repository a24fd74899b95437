/** The overland map's words and geometry, apart from its schemas, which no window loads. */
import { cellInRow, placeInRows } from '../geometry/cells'
import type { Cell, Grid } from '../geometry/grid'

export const TERRAINS = [
  'plains',
  'farmland',
  'forest',
  'hills',
  'mountains',
  'marsh',
  'desert',
  'tundra',
  'water',
] as const

export type Terrain = (typeof TERRAINS)[number]

export const LODGINGS = ['camp', 'roof', 'board'] as const

/** From the worst to the best. With board, nobody needs a ration. */
export type Lodging = (typeof LODGINGS)[number]

export const LODGING_NAMES: Record<Lodging, string> = {
  camp: 'Camp',
  roof: 'Under a roof',
  board: 'Bed and board',
}

export const MOST_HEXES_ACROSS = 150

interface Extent {
  shape: 'pointy' | 'flat'
  columns: number
  rows: number
}

export const gridOf = ({ shape }: Pick<Extent, 'shape'>): Grid => ({ shape, diagonals: 'one' })

export function isOnMap(map: Extent, cell: Cell): boolean {
  const { column, row } = placeInRows(gridOf(map), cell)
  return column >= 0 && column < map.columns && row >= 0 && row < map.rows
}

export const cellsOf = (map: Extent): Cell[] =>
  Array.from({ length: map.columns * map.rows }, (_, index) =>
    cellInRow(gridOf(map), index % map.columns, Math.floor(index / map.columns)),
  )
