import type { NewMark, NewWall } from './scene'

export interface PictureFile {
  bytes: Uint8Array
  /** Such as "image/png". */
  type: string
  width: number
  height: number
}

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
  warnings: string[]
}
