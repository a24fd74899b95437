import { DOTS_PER_CELL, runsOf, within } from '../geometry/region'
import type { Region } from '../geometry/region'
import { boxOfPicture, pixelsOf } from '../map/pictures'
import type { PlacedPicture, Tile } from '../map/pictures'

/** Keeps rounding from costing a pixel whose edge lies exactly on a dot's. */
const SLACK = 1e-6

/**
 * For each row of a tile's pixels, the runs that players may see. A pixel of a coarse tile is a
 * blend of many, so it counts only if all that it covers is revealed.
 */
export function tileMask(
  picture: PlacedPicture,
  revealed: Region,
  tile: Tile,
): [start: number, end: number][][] {
  const { x, y } = boxOfPicture(picture, tile)
  const [pixels, shrink] = [pixelsOf(picture, tile), 2 ** tile.level]
  const [width, height] = [Math.ceil(pixels.width / shrink), Math.ceil(pixels.height / shrink)]
  const dotsAPixel = (shrink * DOTS_PER_CELL) / picture.pixelsPerCell
  const dotRowAt = (row: number): number => y * DOTS_PER_CELL + row * dotsAPixel
  const columnAt = (dot: number): number => (dot - x * DOTS_PER_CELL) / dotsAPixel

  return Array.from({ length: height }, (_, row) => {
    const first = Math.floor(dotRowAt(row) + SLACK)
    let edges = revealed[first] ?? []
    for (let next = first + 1; next < dotRowAt(row + 1) - SLACK; next++) {
      edges = within({ 0: edges }, { 0: revealed[next] ?? [] })[0] ?? []
    }
    return runsOf(edges)
      .map(([start, end]): [number, number] => [
        Math.max(0, Math.ceil(columnAt(start) - SLACK)),
        Math.min(width, Math.floor(columnAt(end) + SLACK)),
      ])
      .filter(([start, end]) => start < end)
  })
}
