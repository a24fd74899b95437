/** What a battlemap is made of. Places and lengths are in cells. */
import { z } from 'zod'
import { LONGEST_NAME } from '../characters'
import { boxOfRows } from '../geometry/cells'
import { DIAGONAL_RULES, GRID_SHAPES } from '../geometry/grid'
import type { Box } from '../geometry/plane'
import { boxOfPicture } from './pictures'
import { TERRAIN_IDS } from './terrain'

export const MOST_CELLS_A_SIDE = 500
export const MOST_WALLS = 50_000

const coordinate = z
  .number()
  .min(-4 * MOST_CELLS_A_SIDE)
  .max(4 * MOST_CELLS_A_SIDE)

export const pointSchema = z.object({ x: coordinate, y: coordinate })
export const cellSchema = z.object({ q: coordinate, r: coordinate })
export const terrainSchema = z.enum(TERRAIN_IDS)

const side = z.int().min(1).max(MOST_CELLS_A_SIDE)

/** All that the GM sets directly. */
export const SETTINGS = {
  name: z.string().trim().min(1).max(LONGEST_NAME),
  grid: z.object({ shape: z.enum(GRID_SHAPES), diagonals: z.enum(DIAGONAL_RULES) }),
  /** The size of a map that has no picture. */
  columns: side,
  rows: side,
  /** In the ruleset's unit. */
  unitsPerCell: z.number().min(0.01).max(10_000),
  /** What the GM calls that unit here. Empty for the ruleset's word. */
  unit: z.string().trim().max(30),
  ground: terrainSchema,
  showsGrid: z.boolean(),
  /** The walls are part of the artwork, and so players see those that they have found. */
  showsWalls: z.boolean(),
  hasFog: z.boolean(),
  /** What the party's tokens can see is revealed, and stays explored. */
  usesSight: z.boolean(),
  /** They see only what is lit. */
  isDark: z.boolean(),
  /** What an import left for the GM to do. */
  awaits: z.enum(['nothing', 'grid', 'picture']),
}

export const sceneSchema = z.object({
  ...SETTINGS,
  id: z.string(),
  unit: SETTINGS.unit.default(''),
  ground: SETTINGS.ground.default('grass'),
  showsGrid: z.boolean().default(true),
  showsWalls: z.boolean().default(true),
  hasFog: z.boolean().default(false),
  usesSight: z.boolean().default(false),
  isDark: z.boolean().default(false),
  awaits: SETTINGS.awaits.default('nothing'),
  picture: pointSchema
    .extend({
      hash: z.string(),
      width: z.int().positive(),
      height: z.int().positive(),
      pixelsPerCell: z.number().positive(),
    })
    .nullable()
    .default(null),
})

export type Scene = z.output<typeof sceneSchema>

export const boundsOf = ({ picture, grid, columns, rows }: Scene): Box =>
  picture ? boxOfPicture(picture) : boxOfRows(grid, columns, rows)

/** An object, such as a pillar, blocks the way and the view but does not divide rooms. */
export const WALL_KINDS = ['wall', 'door', 'secret', 'window', 'object'] as const

export const newWallSchema = z.object({
  kind: z.enum(WALL_KINDS).default('wall'),
  from: pointSchema,
  to: pointSchema,
  isOpen: z.boolean().default(false),
})

export const wallSchema = newWallSchema.extend({ id: z.string() })

export type NewWall = z.output<typeof newWallSchema>
export type Wall = z.output<typeof wallSchema>

export const WALL_NAMES: Record<Wall['kind'], string> = {
  wall: 'wall',
  door: 'door',
  secret: 'secret door',
  window: 'window',
  object: 'object',
}

export const opens = ({ kind }: NewWall): boolean => kind !== 'wall' && kind !== 'object'
export const blocksWay = ({ isOpen }: NewWall): boolean => !isOpen
export const blocksSight = ({ kind, isOpen }: NewWall): boolean => !isOpen && kind !== 'window'

/**
 * A `stroke` runs through all its points. A label, note or light has one. An Area has two opposite
 * corners, and a template (circle, line or cone) its origin and its far end.
 */
export const MARK_KINDS = [
  'stroke',
  'label',
  'note',
  'light',
  'area',
  'circle',
  'line',
  'cone',
] as const

export const newMarkSchema = z.object({
  kind: z.enum(MARK_KINDS),
  points: z.tuple([pointSchema], pointSchema).check(z.maxLength(5000)),
  text: z.string().max(10_000).default(''),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/)
    .default('#f1e6cc'),
  /** How far a light reaches. */
  radius: z.number().min(0).max(MOST_CELLS_A_SIDE).default(0),
  /** Notes and lights are never sent to players, whatever this says. */
  isSecret: z.boolean().default(false),
})

export const markSchema = newMarkSchema.extend({ id: z.string() })

export type NewMark = z.output<typeof newMarkSchema>
export type Mark = z.output<typeof markSchema>
