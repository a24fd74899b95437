/** The one painter of the overland map, for the GM, the players and paper. A hex is one unit. */
import { boxOfRows } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { gridOf } from '@shared/road/hexes'
import type { GroupMarker, OverlandDrawing } from '@shared/road/views'
import type { Viewport } from '../camera'
import type { Images } from '../images'
import { paintPicture } from '../paint/picture'
import { paintBadges } from './badges'
import { paintLand } from './land'
import type { LandLook } from './land'
import { curveThrough, disc, strokePath } from './strokes'
import { INKS } from '@shared/road/looks'

export const boundsOf = (map: OverlandDrawing['map']): Box =>
  widened(boxOfRows(gridOf(map), map.columns, map.rows), 0.3)

export function paintOverland(
  pen: CanvasRenderingContext2D,
  drawing: OverlandDrawing,
  viewport: Viewport,
  { images, ...chosen }: Partial<LandLook> & { images?: Images } = {},
): void {
  const { picture } = drawing.map
  const look: LandLook = { theme: 'dark', terrain: picture ? 0 : 1, veil: 0, ...chosen }
  const ink = INKS[look.theme]
  const grid = gridOf(drawing.map)
  const centres = (cells: GroupMarker['route']): Point[] =>
    cells.map((cell) => centreOf(grid, cell))
  if (picture && images) paintPicture(pen, picture, viewport, images)
  paintLand(pen, drawing, viewport, look)

  for (const { trail, at, point, route, waypoints } of drawing.groups) {
    const ahead = curveThrough([point, ...centres(route)])
    strokePath(pen, curveThrough([...centres([...trail, at]), point]), ink.trail, 0.08)
    strokePath(pen, ahead, ink.halo, 0.15)
    strokePath(pen, ahead, ink.route, 0.085, [0.14, 0.17])
    for (const waypoint of centres(waypoints)) {
      pen.fillStyle = ink.route
      pen.fill(disc(waypoint, 0.15))
      strokePath(pen, disc(waypoint, 0.15), ink.halo, 0.04)
    }
  }

  paintBadges(pen, drawing, viewport, look.theme)
}
