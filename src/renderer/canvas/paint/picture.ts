import { boxAround, gap, widened } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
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

/** How thick a painted door is taken to be, either side of its line, in cells. */
const DOOR_CELLS = 0.14

/** A picture shows its doors shut, so an open one is covered with the floor on each side, mirrored. */
export function paintDoorway(
  pen: CanvasRenderingContext2D,
  picture: PlacedPicture,
  door: Segment,
  viewport: Viewport,
  images: Images,
): void {
  const { from, to } = door
  const box = widened(boxAround([from, to]), 2 * DOOR_CELLS)
  const frame = new DOMMatrix()
    .translate(from.x, from.y)
    .rotateFromVector(to.x - from.x, to.y - from.y)
  for (const edge of [DOOR_CELLS, -DOOR_CELLS]) {
    const half = new Path2D()
    // A little past the line, or a seam would show there.
    half.rect(0, edge, gap(from, to), -1.2 * edge)
    const placed = new Path2D()
    placed.addPath(half, frame)
    const mirror = frame
      .translate(0, 2 * edge)
      .flipY()
      .multiply(frame.inverse())
    pen.save()
    pen.clip(placed)
    pen.setTransform(pen.getTransform().multiply(mirror))
    paintPicture(pen, picture, { ...viewport, box }, images)
    pen.restore()
  }
}
