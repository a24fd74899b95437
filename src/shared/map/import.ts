import type { Point } from '../geometry/grid'
import type { RoomMarker } from './rooms'
import type { NewMark, NewWall } from './scene'
import type { TerrainId } from './terrain'

export interface PictureFile {
  bytes: Uint8Array
  /** Such as "image/png". */
  type: string
  width: number
  height: number
}

export type ReadRoom = Pick<RoomMarker, 'key' | 'title' | 'spot' | 'floor'> & { text: string }

/** A battlemap as read from a file: plain data, with its top left corner at 0, 0. */
export interface ReadMap {
  name: string
  columns: number
  rows: number
  pixelsPerCell: number
  /** The grid was guessed, so the GM is asked to confirm it. */
  isGuess: boolean
  picture: PictureFile | null
  walls: NewWall[]
  lights: NewMark[]
  isDark: boolean
  /** Of a map that needs no picture. What is not painted is solid rock. */
  drawn?: {
    /** By `cellKey`. */
    terrain: Record<string, TerrainId>
    marks: NewMark[]
    entrance: Point | null
    notes: string
    rooms: ReadRoom[]
  }
  warnings: string[]
}
