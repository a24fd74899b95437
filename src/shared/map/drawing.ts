/** All that the painter needs to draw a battlemap, for the GM, the players or paper. */
import type { Side } from '../characters'
import type { Cell, Grid } from '../geometry/grid'
import type { Box } from '../geometry/plane'
import type { Region } from '../geometry/region'
import type { Lighting } from './light'
import type { PlacedPicture } from './pictures'
import type { DrawnMark } from './marks'
import type { RoomMarker } from './rooms'
import type { Mark, NewWall } from './scene'
import type { TerrainId } from './terrain'

/** A character's token. Its id is the character's. */
export interface Figure {
  id: string
  name: string
  icon: string
  /** A picture's hash. */
  portrait: string | null
  side: Side
  /** Of one of the party. Others have their side's. */
  colour?: string
  cell: Cell
  size: number
  isDown: boolean
  isHidden: boolean
  /** The players have yet to meet them. */
  isUnmet?: boolean
  /** They stand where the players cannot see. */
  isOutOfSight?: boolean
  /** They carry a torch or a lamp. */
  hasLight?: boolean
  conditions: string[]
  /** How much is left of each of the ruleset's gauges, from 0 to 1. */
  gauges: number[]
  /** A number from the turn order, such as Action Points. */
  badge?: string
  ring?: 'chosen' | 'target' | 'acting'
}

export interface Drawing {
  /** Fog is a veil for the GM, and solid for players. */
  audience: 'gm' | 'players'
  bounds: Box
  grid: Grid
  showsGrid: boolean
  showsWalls: boolean
  picture: PlacedPicture | null
  /** What lies wherever there is no picture and nothing is painted. */
  ground: TerrainId
  /** By `cellKey`. */
  terrain: Record<string, TerrainId>
  walls: NewWall[]
  marks: DrawnMark<Mark>[]
  /** Only the GM is shown them. */
  rooms?: RoomMarker[]
  figures: Figure[]
  /** Null where there is no fog. */
  revealed: Region | null
  /** What the party sees now, so that the rest is dimmed. Null without line of sight. */
  inSight: Region | null
  /** Paper has none. */
  lighting?: Lighting
}
