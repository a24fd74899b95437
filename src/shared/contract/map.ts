import { z } from 'zod'
import { GRID_SHAPES } from '../geometry/grid'
import type { Cell } from '../geometry/grid'
import type { Region } from '../geometry/region'
import type { ReachView } from '../map/reach'
import type { Figure } from '../map/drawing'
import type { Glow } from '../map/light'
import type { Picture } from '../map/pictures'
import { MOST_CELLS_A_SIDE } from '../map/scene'
import { cellSchema, newMarkSchema, newWallSchema } from '../map/schemas'
import { markSchema, pointSchema, SETTINGS, terrainSchema, wallSchema } from '../map/schemas'
import type { Mark, Scene, Wall } from '../map/scene'
import type { TerrainId } from '../map/terrain'
import type { Likeness } from './characters'
import { id, takes } from './request'

export interface ScenesView {
  /** The grid that the ruleset is played on. */
  usualShape: 'pointy' | 'square'
  /** Each with those of the party who are on it. */
  scenes: { id: string; name: string; isDrawn: boolean; hasFog: boolean; party: string[] }[]
  /** The one that play is on, or in a room of. */
  inUse: string | null
  /** Play is in a room that has no place on it. */
  isOffMap: boolean
  hasOverland: boolean
}

export interface TokenView extends Figure {
  /** How far the light that they carry reaches, in cells. */
  light: number
  /** Their gauges and conditions in words. */
  summary: string
}

export interface TokensView {
  sceneId: string
  tokens: TokenView[]
  /** Those who are on this map but have no token. */
  absent: Likeness[]
}

export interface RouteView {
  cells: Cell[]
  /** In the ruleset's unit: the steps taken, and the same with rough ground counted. */
  length: number
  cost: number
  /** What a fighter would spend, such as "2 AP". Null if it is more than they have. */
  spend?: string | null
}

export interface LineOfFire {
  /** In the ruleset's unit. */
  range: number
  isBlocked: boolean
  /** What is in the way: "cover: barrels", "in the dark". */
  hindrances: string[]
}

const scene = id
const ids = z.array(id).max(100_000)
const points = z.array(pointSchema).min(1).max(10_000)
const radius = z.number().min(0).max(MOST_CELLS_A_SIDE)

const fogShape = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('all') }),
  z.strictObject({ kind: z.literal('room'), at: pointSchema }),
  z.strictObject({ kind: z.literal('polygon'), points }),
  z.strictObject({ kind: z.literal('brush'), points, radius: radius.max(20) }),
])

export type FogShape = z.output<typeof fogShape>

export const mapRequests = {
  'map.scene': takes({ scene }).gives<Scene | null>(),
  'map.terrain': takes({ scene }).gives<Record<string, TerrainId>>(),
  'map.walls': takes({ scene }).gives<Wall[]>(),
  'map.marks': takes({ scene }).gives<Mark[]>(),
  'map.tokens': takes({ scene }).gives<TokensView>(),
  'map.revealed': takes({ scene }).gives<Region | null>(),
  'map.inSight': takes({ scene }).gives<Region | null>(),
  'map.glows': takes({ scene }).gives<Glow[]>(),
  /** A route is null where there is no way, and undefined if it would take long to tell. */
  'map.reach': takes({ id }).gives<ReachView>(),
  'map.route': takes({ id, to: cellSchema }).gives<RouteView | null | undefined>(),
  /** Null unless both stand on the same map. */
  'map.lineOfFire': takes({ from: id, to: id }).gives<LineOfFire | null>(),

  /** Replies with the new scene's id. */
  'scene.create': takes({
    shape: z.enum(GRID_SHAPES),
    /** Laid under those who are here, as it always is in a fight. Otherwise nobody is moved. */
    isForNow: z.boolean().default(false),
  }).gives<string>(),
  'scene.set': takes({ scene, settings: z.strictObject(SETTINGS).partial() }),
  'scene.setPicture': takes({ scene, hash: id.nullable() }),
  /** `corner` is any corner of a square or centre of a hex, in the picture's pixels. */
  'scene.fit': takes({
    scene,
    pixelsPerCell: z.number().positive(),
    corner: z.strictObject({ x: z.number(), y: z.number() }),
  }),
  'scene.remove': takes({ scene }),

  /** With no terrain, rubs it out. */
  'terrain.paint': takes({
    scene,
    cells: z.array(cellSchema).max(MOST_CELLS_A_SIDE ** 2),
    terrain: terrainSchema.nullable(),
  }),
  'fog.set': takes({ scene, shape: fogShape, reveals: z.boolean() }),
  'walls.add': takes({ scene, walls: z.array(newWallSchema).max(10_000) }),
  'walls.set': takes({ scene, walls: z.array(wallSchema).max(10_000) }),
  'marks.add': takes({ scene, mark: newMarkSchema }).gives<string>(),
  'marks.set': takes({ mark: markSchema }),
  /** Walls and marks. */
  'map.erase': takes({ scene, ids }),

  /** Tokens are named by their characters' ids. With no cell, one stands near its own side. */
  'tokens.place': takes({
    scene,
    places: z.array(z.strictObject({ id, cell: cellSchema.optional() })).max(10_000),
  }),
  /** The leader is the one dragged, and `to` is where it was dropped. */
  'tokens.moveGroup': takes({ scene, ids, leader: id, to: cellSchema }),
  'tokens.set': takes({ scene, ids, isHidden: z.boolean().optional(), light: radius.optional() }),
  'tokens.remove': takes({ scene, ids }),

  'portrait.view': takes({ id }).gives<string | null>(),
  'portrait.set': takes({ id, hash: id.nullable() }),
}

const path = z.string().min(1).max(4096)
const bytes = z.instanceof(Uint8Array)
const whole = z.int().min(0)

export const mapShellRequests = {
  /** Stores a picture in the campaign. Given neither it asks for a file, and null is a cancel. */
  'picture.add': takes({ path: path.optional(), bytes: bytes.optional() }).gives<Picture | null>(),
  'picture.isCut': takes({ hash: id }).gives<boolean>(),
  'picture.keepTiles': takes({
    hash: id,
    tiles: z.array(z.strictObject({ level: whole, x: whole, y: whole, bytes })),
  }),
}
