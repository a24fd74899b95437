/** The shapes of `scene.ts`, as they are checked. Windows do not load these. */
import { z } from 'zod'
import { LONGEST_NAME } from '../characters'
import { DIAGONAL_RULES, GRID_SHAPES } from '../geometry/grid'
import { LARGEST_PROP_CELLS, PROP_IDS } from './props'
import { LOCKS, MARK_KINDS, MOST_CELLS_A_SIDE, WALL_KINDS } from './scene'
import type { Scene } from './scene'
import { TERRAIN_IDS } from './terrain'

const coordinate = z
  .number()
  .min(-4 * MOST_CELLS_A_SIDE)
  .max(4 * MOST_CELLS_A_SIDE)

export const pointSchema = z.object({ x: coordinate, y: coordinate })
export const cellSchema = z.object({ q: coordinate, r: coordinate })
export const terrainSchema = z.enum(TERRAIN_IDS)

const side = z.int().min(1).max(MOST_CELLS_A_SIDE)

export const SETTINGS = {
  name: z.string().trim().min(1).max(LONGEST_NAME),
  grid: z.object({ shape: z.enum(GRID_SHAPES), diagonals: z.enum(DIAGONAL_RULES) }),
  columns: side,
  rows: side,
  unitsPerCell: z.number().min(0.01).max(10_000),
  unit: z.string().trim().max(LONGEST_NAME),
  ground: terrainSchema,
  showsGrid: z.boolean(),
  showsWalls: z.boolean(),
  hasFog: z.boolean(),
  usesSight: z.boolean(),
  isDark: z.boolean(),
  isDrawn: z.boolean(),
  placeId: z.string().nullable(),
  wandering: z.object({
    tableId: z.string().nullable(),
    chance: z.int().min(1).max(6),
    turns: z.int().min(1).max(1000),
  }),
  entrance: pointSchema.nullable(),
  awaits: z.enum(['nothing', 'grid', 'picture']),
}

export const sceneSchema: z.ZodType<Scene> = z.object({
  ...SETTINGS,
  id: z.string(),
  unit: SETTINGS.unit.default(''),
  ground: SETTINGS.ground.default('grass'),
  showsGrid: z.boolean().default(true),
  showsWalls: z.boolean().default(true),
  hasFog: z.boolean().default(false),
  usesSight: z.boolean().default(false),
  isDark: z.boolean().default(false),
  isDrawn: z.boolean().default(true),
  notes: z.string().default(''),
  placeId: SETTINGS.placeId.default(null),
  wandering: SETTINGS.wandering.default({ tableId: null, chance: 1, turns: 2 }),
  entrance: SETTINGS.entrance.default(null),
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

export const newWallSchema = z.object({
  kind: z.enum(WALL_KINDS).default('wall'),
  from: pointSchema,
  to: pointSchema,
  isOpen: z.boolean().default(false),
  lock: z.enum(LOCKS).optional(),
  isFound: z.boolean().optional(),
})

export const wallSchema = newWallSchema.extend({ id: z.string() })

export const newMarkSchema = z.object({
  kind: z.enum(MARK_KINDS),
  points: z.tuple([pointSchema], pointSchema).check(z.maxLength(5000)),
  text: z.string().max(10_000).default(''),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/)
    .default('#f1e6cc'),
  radius: z.number().min(0).max(MOST_CELLS_A_SIDE).default(0),
  isSecret: z.boolean().default(false),
  passesWalls: z.boolean().optional(),
  prop: z
    .object({
      id: z.enum(PROP_IDS),
      size: z.int().min(1).max(LARGEST_PROP_CELLS),
      turns: z.int().min(0).max(7),
    })
    .optional(),
  isSprung: z.boolean().optional(),
  leadsTo: z.string().nullable().optional(),
})

export const markSchema = newMarkSchema.extend({ id: z.string() })
