/** What a battlemap is made of. Places and lengths are in cells. */
import { boxOfRows } from '../geometry/cells'
import type { Grid, Point } from '../geometry/grid'
import type { Box, Segment } from '../geometry/plane'
import { boxOfPicture } from './pictures'
import type { PlacedPicture } from './pictures'
import type { Prop } from './props'
import type { TerrainId } from './terrain'

export const MOST_CELLS_A_SIDE = 500
export const MOST_WALLS = 50_000

export interface Scene {
  id: string
  name: string
  grid: Grid
  picture: PlacedPicture | null
  /** The size of a map that has no picture. */
  columns: number
  rows: number
  /** In the ruleset's unit. */
  unitsPerCell: number
  /** What the GM calls that unit here. Empty for the ruleset's word. */
  unit: string
  ground: TerrainId
  showsGrid: boolean
  /** The walls are part of the artwork, and so players see those that they have found. */
  showsWalls: boolean
  hasFog: boolean
  /** What the party's tokens can see is revealed, and stays explored. */
  usesSight: boolean
  /** They see only what is lit. */
  isDark: boolean
  /** One that is not drawn is only a list of rooms. */
  isDrawn: boolean
  /** Its page. */
  notes: string
  /** The place on the overland that it is entered from. */
  placeId: string | null
  /** Every so many turns of exploring, the table is rolled on with this chance in 6. */
  wandering: { tableId: string | null; chance: number; turns: number }
  /** Where the party comes in. */
  entrance: Point | null
  /** What an import left for the GM to do. */
  awaits: 'nothing' | 'grid' | 'picture'
}

export const boundsOf = ({ picture, grid, columns, rows }: Scene): Box =>
  picture ? boxOfPicture(picture) : boxOfRows(grid, columns, rows)

/** An object, such as a pillar, blocks the way and the view but does not divide rooms. */
export const WALL_KINDS = ['wall', 'door', 'secret', 'window', 'object'] as const

export const LOCKS = ['locked', 'stuck'] as const

export interface NewWall extends Segment {
  kind: (typeof WALL_KINDS)[number]
  isOpen: boolean
  lock?: (typeof LOCKS)[number]
  /** Players are shown a secret door as a door once it is found. */
  isFound?: boolean
}

export type Wall = NewWall & { id: string }

export const WALL_NAMES: Record<Wall['kind'], string> = {
  wall: 'wall',
  door: 'door',
  secret: 'secret door',
  window: 'window',
  object: 'object',
}

export const opens = ({ kind }: NewWall): boolean => kind !== 'wall' && kind !== 'object'
export const isDoor = (wall: NewWall): boolean =>
  wall.kind === 'door' || wall.kind === 'secret' || wall.lock !== undefined
export const isConcealed = ({ kind, isOpen, isFound }: NewWall): boolean =>
  kind === 'secret' && !isOpen && !isFound
/** The party cannot simply walk through it. */
export const isHindered = (wall: NewWall): boolean =>
  isConcealed(wall) || (wall.lock !== undefined && !wall.isOpen)

/** "a locked door", "an open secret door". */
export const doorInWords = ({ kind, isOpen, lock }: NewWall): string =>
  [isOpen ? 'an open' : 'a', !isOpen && lock, WALL_NAMES[kind]].filter(Boolean).join(' ')

export const blocksWay = ({ isOpen }: NewWall): boolean => !isOpen
export const blocksSight = ({ kind, isOpen }: NewWall): boolean => !isOpen && kind !== 'window'

export const MARK_KINDS = [
  'stroke',
  'label',
  'note',
  'light',
  'trap',
  'stairs',
  'prop',
  'area',
  'circle',
  'line',
  'cone',
] as const

export type Points = [Point, ...Point[]]

export interface NewMark {
  kind: (typeof MARK_KINDS)[number]
  /**
   * A stroke runs through them all. A label, note, light, trap, prop or stairs has one. An Area has two opposite
   * corners, and a template (circle, line or cone) its origin and its far end.
   */
  points: Points
  text: string
  colour: string
  /** How far a light or a trap reaches. */
  radius: number
  /** Notes and lights are never sent to players, whatever this says. */
  isSecret: boolean
  /** A template is stopped by whatever blocks sight, unless it has this. */
  passesWalls?: boolean
  prop?: Prop
  /** A trap halts a move once. */
  isSprung?: boolean
  /** The id of the map that stairs lead to. */
  leadsTo?: string | null
}

export type Mark = NewMark & { id: string }

export const MARK_NAMES: Record<Mark['kind'], string> = {
  stroke: 'a drawing',
  label: 'a label',
  note: 'a note',
  light: 'a light',
  trap: 'a hidden thing',
  stairs: 'stairs',
  prop: 'a prop',
  area: 'an Area',
  circle: 'a circle',
  line: 'a line',
  cone: 'a cone',
}
