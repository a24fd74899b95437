import { nativeImage } from 'electron'
import type { Store } from '@main/storage/store'
import { tileMask } from '@shared/display/tile-mask'
import { coverage } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { boxOfPicture } from '@shared/map/pictures'
import type { PlacedPicture, Tile } from '@shared/map/pictures'

const QUALITY = 92
const BYTES_A_PIXEL = 4
const OPAQUE_BLACK = Buffer.from([0, 0, 0, 255])

/** A tile as players may have it: a JPEG, black wherever it is not revealed. None if all is. */
export function maskedTile(
  { pictures }: Store,
  picture: PlacedPicture,
  revealed: Region | null,
  tile: Tile,
): Buffer<ArrayBuffer> | undefined {
  const whole = pictures.tile(picture.hash, tile)
  if (!whole || !revealed) return whole
  const covered = coverage(revealed, boxOfPicture(picture, tile))
  if (covered !== 'some') return covered === 'all' ? whole : undefined

  // What is revealed is copied onto black, so that a slip shows too little and never too much.
  const image = nativeImage.createFromBuffer(whole)
  const [size, pixels] = [image.getSize(), image.toBitmap()]
  const masked = Buffer.alloc(pixels.length, OPAQUE_BLACK)
  for (const [row, runs] of tileMask(picture, revealed, tile).entries()) {
    const offset = (column: number): number => (row * size.width + column) * BYTES_A_PIXEL
    for (const [start, end] of runs) pixels.copy(masked, offset(start), offset(start), offset(end))
  }
  return Buffer.from(nativeImage.createFromBitmap(masked, size).toJPEG(QUALITY))
}
