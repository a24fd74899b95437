/** The one painter of battlemaps: for the GM, the players and paper. It knows only what it is handed. */
import { touches, widened } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import { TERRAIN } from '@shared/map/terrain'
import type { Viewport } from '../camera'
import type { Images } from '../images'
import { paintFog } from './fog'
import { paintGlows } from './light'
import { paintMark } from './marks'
import { paintDoorway, paintPicture } from './picture'
import { paintGrid, paintTerrain } from './terrain'
import { paintHandles, paintWalls } from './walls'

/** All but the tokens. */
export function paintGround(
  pen: CanvasRenderingContext2D,
  drawing: Omit<Drawing, 'figures'>,
  viewport: Viewport,
  images: Images,
): void {
  const { audience, bounds, picture, marks } = drawing
  const { props = [], overlaid = [] } = Object.groupBy(marks, ({ prop }) =>
    prop ? 'props' : 'overlaid',
  )
  const paintMarks = (some = overlaid): void =>
    some.forEach((mark) => paintMark(pen, mark, drawing.grid, viewport))
  pen.save()
  pen.beginPath()
  pen.rect(bounds.x, bounds.y, bounds.width, bounds.height)
  pen.clip()
  if (picture) {
    paintPicture(pen, picture, viewport, images)
    const near = widened(viewport.box, 1)
    for (const door of drawing.walls.filter((wall) => wall.isOpen && touches(near, wall)))
      paintDoorway(pen, picture, door, viewport, images)
  } else {
    pen.fillStyle = TERRAIN[drawing.ground].colour ?? '#000'
    pen.fill()
  }
  paintTerrain(pen, drawing, viewport)
  if (drawing.lighting) paintGlows(pen, drawing.lighting, viewport, picture !== null)
  if (drawing.showsGrid) paintGrid(pen, drawing, viewport)
  paintMarks(props)
  paintWalls(pen, drawing, viewport)
  // The GM's marks stay clear of the veil; the players' lie under the fog.
  if (audience === 'players') paintMarks()
  else paintFog(pen, drawing, viewport)
  pen.restore()
  if (audience === 'players') return paintFog(pen, drawing, viewport)
  paintMarks()
  paintHandles(pen, drawing.walls, viewport)
}
