import { z } from 'zod'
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

export const hexCell = z.object({ q: z.int(), r: z.int() })

/** A bit for each side by which a road or river leaves, in the order of `neighbours`. */
const sides = z.int().min(0).max(63).default(0)

export const hexSchema = z.object({
  terrain: z.enum(TERRAINS),
  road: sides,
  river: sides,
  isRevealed: z.boolean().default(false),
})

export type Hex = z.output<typeof hexSchema>

export const overlandSchema = z.object({
  shape: z.enum(['pointy', 'flat']).default('pointy'),
  columns: z.int().min(2).max(MOST_HEXES_ACROSS).default(24),
  rows: z.int().min(2).max(MOST_HEXES_ACROSS).default(16),
  milesAHex: z.number().min(0.1).max(1000).default(5),
  /** What a hex is until it is painted. */
  terrain: z.enum(TERRAINS).default('plains'),
  /** Lies under the hexes, with its top left corner at `x`, `y`. */
  picture: z
    .object({
      hash: z.string(),
      width: z.int().positive(),
      height: z.int().positive(),
      x: z.number(),
      y: z.number(),
      pixelsPerCell: z.number().min(1),
    })
    .nullable()
    .default(null),
})

export type Overland = z.output<typeof overlandSchema>

export const placeSchema = z.object({
  id: z.string(),
  name: z.string().trim().min(1).max(120),
  cell: hexCell,
  icon: z.string().max(80).default('village'),
  /** For the GM alone. */
  notes: z.string().max(100_000).default(''),
  lodging: z.enum(LODGINGS).default('roof'),
  /** Left empty, it lies in the Region of its hex. */
  region: z.string().trim().max(120).default(''),
  /** Kept from the players even once its hex is revealed. */
  isSecret: z.boolean().default(false),
})

export type Place = z.output<typeof placeSchema>

type Extent = Pick<Overland, 'shape' | 'columns' | 'rows'>

export const gridOf = ({ shape }: Pick<Overland, 'shape'>): Grid => ({ shape, diagonals: 'one' })

export const cellInColumn = ({ shape }: Extent, column: number, row: number): Cell =>
  shape === 'pointy'
    ? { q: column - Math.floor(row / 2), r: row }
    : { q: column, r: row - Math.floor(column / 2) }

export const columnAndRow = ({ shape }: Extent, { q, r }: Cell): [number, number] =>
  shape === 'pointy' ? [q + Math.floor(r / 2), r] : [q, r + Math.floor(q / 2)]

export function isOnMap(map: Extent, cell: Cell): boolean {
  const [column, row] = columnAndRow(map, cell)
  return column >= 0 && column < map.columns && row >= 0 && row < map.rows
}

export const cellsOf = (map: Extent): Cell[] =>
  Array.from({ length: map.columns * map.rows }, (_, index) =>
    cellInColumn(map, index % map.columns, Math.floor(index / map.columns)),
  )
