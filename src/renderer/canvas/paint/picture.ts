import { boxOfPicture, tilesFor, topLevel } from '@shared/map/pictures'
import type { PlacedPicture, Tile } from '@shared/map/pictures'
import type { Viewport } from '../camera'
import type { Images } from '../images'

/** Draws the tiles in view. Until one comes, a coarser one that is to hand stands in. */
export function paintPicture(
  pen: CanvasRenderingContext2D,
  picture: PlacedPicture,
  { box, scale, density }: Viewport,
  images: Images,
): void {
  void images.arrivals.value
  const top = topLevel(picture)
  // Tiles overlap by a pixel, or the seams between them would show.
  const bleed = 1 / (scale * density)
  for (const wanted of tilesFor(picture, box, scale * density)) {
    const to = boxOfPicture(picture, wanted)
    for (let { level } = wanted; level <= top; level++) {
      const up = level - wanted.level
      const tile: Tile = { level, x: wanted.x >> up, y: wanted.y >> up }
      const image = images.tile(picture.hash, tile, { loads: up === 0 || level === top })
      if (!image) continue
      const whole = boxOfPicture(picture, tile)
      const [across, down] = [image.width / whole.width, image.height / whole.height]
      const [left, upper] = [(to.x - whole.x) * across, (to.y - whole.y) * down]
      const from = [left, upper, to.width * across, to.height * down] as const
      pen.drawImage(image, ...from, to.x, to.y, to.width + bleed, to.height + bleed)
      break
    }
  }
}
