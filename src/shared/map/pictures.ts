/** Stored pictures, and the pyramid of tiles that a large one is drawn from. */
import type { Box } from '../geometry/plane'

export const LONGEST_SIDE_PIXELS = 16_384
export const MOST_PICTURE_BYTES = 200 * 2 ** 20
export const TILE_PIXELS = 512

export interface Picture {
  hash: string
  width: number
  height: number
}

/** A picture laid on a map, with its top left corner at `x`, `y`. */
export interface PlacedPicture extends Picture {
  x: number
  y: number
  pixelsPerCell: number
}

/** Level 0 is full size, and each level is half the one before. A tile is a JPEG. */
export interface Tile {
  level: number
  x: number
  y: number
}

/** The level at which the whole picture is one tile. */
export const topLevel = ({ width, height }: Pick<Picture, 'width' | 'height'>): number =>
  Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE_PIXELS)))

/** The picture's own pixels that a tile shows. Those at the right and bottom edges show fewer. */
export function pixelsOf({ width, height }: Picture, tile: Tile): Box {
  const side = TILE_PIXELS * 2 ** tile.level
  const [x, y] = [tile.x * side, tile.y * side]
  return { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) }
}

/** Where a picture, or one of its tiles, lies on the map. */
export function boxOfPicture(picture: PlacedPicture, tile?: Tile): Box {
  const { x, y, width, height } = tile ? pixelsOf(picture, tile) : { ...picture, x: 0, y: 0 }
  const { pixelsPerCell } = picture
  return {
    x: picture.x + x / pixelsPerCell,
    y: picture.y + y / pixelsPerCell,
    width: width / pixelsPerCell,
    height: height / pixelsPerCell,
  }
}

/** The tiles that show a part of the map sharply at so many pixels a cell. */
export function tilesFor(picture: PlacedPicture, box: Box, scale: number): Tile[] {
  const wanted = Math.floor(Math.log2(picture.pixelsPerCell / scale))
  const level = Math.max(0, Math.min(topLevel(picture), wanted))
  const side = TILE_PIXELS * 2 ** level
  const span = (start: number, length: number, pixels: number): number[] => {
    const first = Math.max(0, Math.floor((start * picture.pixelsPerCell) / side))
    const end = Math.ceil(Math.min(pixels, (start + length) * picture.pixelsPerCell) / side)
    return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index)
  }
  return span(box.y - picture.y, box.height, picture.height).flatMap((y) =>
    span(box.x - picture.x, box.width, picture.width).map((x) => ({ level, x, y })),
  )
}

/** Of the pictures named anywhere in some text or JSON. */
export const hashesIn = (text: string): string[] => text.match(/\b[0-9a-f]{64}\b/g) ?? []
