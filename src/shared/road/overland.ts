import { z } from 'zod'
import { LODGINGS, MOST_HEXES_ACROSS, TERRAINS } from './hexes'

export const hexCell = z.object({ q: z.int(), r: z.int() })

/** A bit for each side by which a road or river leaves, in the order of `neighbours`. */
const sides = z.int().min(0).max(63).default(0)

export const hexSchema = z.object({
  terrain: z.enum(TERRAINS),
  road: sides,
  river: sides,
  isRevealed: z.boolean().default(false),
  /** The GM has hidden it, so it is not seen from the next hex. */
  isVeiled: z.boolean().optional(),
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
  /** Null while it is on none. */
  overlandId: z.string().nullable().default(null),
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
