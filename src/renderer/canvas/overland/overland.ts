/** The one painter of the overland map, for the GM, the players and paper. A hex is one unit. */
import { boxOfRows } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { gap, middleOf, overlapOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { gridOf } from '@shared/road/hexes'
import type { GroupMarker, OverlandDrawing } from '@shared/road/views'
import type { Viewport } from '../camera'
import { drawIcon, stamp } from '../paint/pen'
import type { Pen } from '../paint/pen'
import type { Images } from '../images'
import { paintPicture } from '../paint/picture'
import { paintLand } from './land'
import type { LandLook } from './land'
import { curveThrough, disc, strokePath } from './strokes'
import { INKS } from '@shared/road/looks'
import type { Theme } from '@shared/road/looks'

const BADGE = { place: '#17130d', group: '#2f6a9a', rim: '#f2c468', icon: '#fff6e0' }

export const boundsOf = (map: OverlandDrawing['map']): Box =>
  widened(boxOfRows(gridOf(map), map.columns, map.rows), 0.3)

const LONGEST_LABEL = 28

function shortened(name: string): string {
  const letters = [...name]
  return letters.length > LONGEST_LABEL
    ? `${letters
        .slice(0, LONGEST_LABEL - 1)
        .join('')
        .trimEnd()}…`
    : name
}

interface Badge {
  at: Point
  icon: string
  name: string
  fill: string
  isDashed?: boolean
}

/** Badges and names keep a size that can be read, however far away the map is. */
const radiusAt = (scale: number): number => Math.max(9 / scale, Math.min(0.36, 22 / scale))

function paintBadge(pen: Pen, viewport: Viewport, { at, icon, fill, isDashed }: Badge): void {
  const radius = radiusAt(viewport.scale)
  pen.fillStyle = fill
  pen.fill(disc(at, radius))
  strokePath(pen, disc(at, radius), BADGE.rim, radius / 9, isDashed ? [radius / 5, radius / 3] : [])
  const emblem = { key: `${icon} ${BADGE.icon}`, at, size: radius * 1.25 }
  stamp(pen, viewport, emblem, (small) => drawIcon(small, icon, BADGE.icon))
}

/** A name goes below its badge, or else above. With room for neither, it waits for a closer view. */
function paintNames(pen: Pen, scale: number, badges: Badge[], theme: Theme): void {
  const [radius, size] = [radiusAt(scale) * scale, Math.min(17, Math.max(12, scale * 0.31))]
  const around = (x: number, y: number, width: number, height: number): Box => {
    return { x: x - width / 2, y: y - height / 2, width, height }
  }
  const taken = badges.map(({ at }) => around(at.x * scale, at.y * scale, radius, radius))
  const isFree = (box: Box): boolean =>
    taken
      .map((other) => overlapOf(box, other))
      .every(({ width, height }) => width <= 0 || height <= 0)
  pen.save()
  pen.scale(1 / scale, 1 / scale)
  pen.font = `700 ${size}px 'Alegreya Variable', Georgia, serif`
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: 4,
    lineJoin: 'round',
  })
  Object.assign(pen, { strokeStyle: INKS[theme].halo, fillStyle: INKS[theme].name })
  for (const { at, name } of badges) {
    const { width } = pen.measureText(name)
    const room = [1, -1]
      .map((side) => around(at.x * scale, at.y * scale + side * (radius + 10), width + 6, size))
      .find(isFree)
    if (!room) continue
    taken.push(room)
    const { x, y } = middleOf(room)
    pen.strokeText(name, x, y)
    pen.fillText(name, x, y)
  }
  pen.restore()
}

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

  const badges = drawing.places.map(({ cell, icon, name, isSecret }): Badge => {
    const label = shortened(name) + (isSecret ? ' (secret)' : '')
    return { at: centreOf(grid, cell), icon, name: label, fill: BADGE.place, isDashed: isSecret }
  })
  for (const { point, name } of drawing.groups) {
    const stacked = badges.filter(({ at }) => gap(at, point) < 0.5).length
    const at = { x: point.x + 0.36 * stacked, y: point.y - 0.36 * stacked }
    badges.push({ at, icon: 'hiking', name: shortened(name), fill: BADGE.group })
  }
  for (const badge of badges) paintBadge(pen, viewport, badge)
  paintNames(pen, viewport.scale, badges, look.theme)
}
