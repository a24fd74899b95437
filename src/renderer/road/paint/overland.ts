/** The one painter of the overland map, for the GM, the players and paper. A hex is one unit. */
import { boxOfRows } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { gap, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { gridOf } from '@shared/road/hexes'
import type { GroupMarker, OverlandDrawing } from '@shared/road/views'
import type { Viewport } from '../../map/canvas/camera'
import type { Images } from '../../map/canvas/images'
import { paintPicture } from '../../map/paint/picture'
import { paintLand } from './land'
import type { LandLook } from './land'
import { curveThrough, disc, paintIcon, stroke } from './strokes'
import type { Pen } from './strokes'
import { INKS } from './terrains'

const BADGE = { place: '#17130d', group: '#2f6a9a', rim: '#f2c468', icon: '#fff6e0' }

export const boundsOf = (map: OverlandDrawing['map']): Box =>
  widened(boxOfRows(gridOf(map), map.columns, map.rows), 0.3)

interface Badge {
  at: Point
  icon: string
  name: string
  fill: string
  isDashed?: boolean
  /** Its name goes above, clear of another's. */
  isRaised?: boolean
}

/** Badges and names keep a size that can be read, however far away the map is. */
function paintBadges(pen: Pen, badges: Badge[], scale: number, ink: (typeof INKS)['dark']): void {
  const radius = Math.min(0.36, 22 / scale) + Math.max(0, 9 / scale - 0.36)
  for (const { at, icon, fill, isDashed } of badges) {
    pen.fillStyle = fill
    pen.fill(disc(at, radius))
    stroke(pen, disc(at, radius), BADGE.rim, radius / 9, isDashed ? [radius / 5, radius / 3] : [])
    pen.fillStyle = BADGE.icon
    paintIcon(pen, icon, at, radius * 1.25)
  }
  pen.save()
  pen.scale(1 / scale, 1 / scale)
  pen.font = `700 ${Math.min(18, Math.max(12, scale * 0.32))}px 'Alegreya Variable', Georgia, serif`
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: 4,
    lineJoin: 'round',
  })
  Object.assign(pen, { strokeStyle: ink.halo, fillStyle: ink.name })
  for (const { at, name, isRaised } of badges) {
    const spot = [at.x * scale, at.y * scale + (isRaised ? -1 : 1) * (radius * scale + 10)] as const
    pen.strokeText(name, ...spot)
    pen.fillText(name, ...spot)
  }
  pen.restore()
}

export function paintOverland(
  pen: Pen,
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
    stroke(pen, curveThrough([...centres([...trail, at]), point]), ink.trail, 0.08)
    stroke(pen, ahead, ink.halo, 0.15)
    stroke(pen, ahead, ink.route, 0.085, [0.14, 0.17])
    for (const waypoint of centres(waypoints)) {
      pen.fillStyle = ink.route
      pen.fill(disc(waypoint, 0.15))
      stroke(pen, disc(waypoint, 0.15), ink.halo, 0.04)
    }
  }

  const badges = drawing.places.map(({ cell, icon, name, isSecret }): Badge => {
    const label = isSecret ? `${name} (secret)` : name
    return { at: centreOf(grid, cell), icon, name: label, fill: BADGE.place, isDashed: isSecret }
  })
  for (const { point, name } of drawing.groups) {
    const neighbours = badges.filter(({ at }) => gap(at, point) < 1.6)
    const stacked = neighbours.filter(({ at }) => gap(at, point) < 0.5).length
    const at = { x: point.x + 0.34 * stacked, y: point.y - 0.34 * stacked }
    badges.push({ at, icon: 'hiking', name, fill: BADGE.group, isRaised: neighbours.length > 0 })
  }
  paintBadges(pen, badges, viewport.scale, ink)
}
