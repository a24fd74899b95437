/** What the GM's map shows beyond the scene itself: the cursor, the pick and the gesture. */
import { latticeOf, outlineOf, placeInRows } from '@shared/geometry/cells'
import { cellAt, cellKey } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { contains } from '@shared/geometry/region'
import { outlineOfMark } from '@shared/map/marks'
import { WALL_NAMES } from '@shared/map/scene'
import { TERRAIN } from '@shared/map/terrain'
import type { Viewport } from './canvas/camera'
import type { Hand } from './hand'
import { circle, INKS, stroke, write } from './paint/pen'
import { paintLine } from './tools/gestures'
import type { Bench, Pointer } from './tools/tool'
import { doorAt, markAt, tokenAt } from './tools/touch'

type Scope = Pick<Bench, 'map' | 'scene'>

const LONGEST_READOUT = 70
/** How much of the top of the map the tools may cover. */
const TOOLS_PIXELS = 90

/** What is at the keyboard's cursor, for a screen reader. */
export function describePlace(scope: Scope, pointer: Pointer): string {
  const { map, scene } = scope
  const cell = cellAt(latticeOf(scene.grid), pointer.at)
  const { column, row } = placeInRows(latticeOf(scene.grid), cell)
  const [token, door, mark] = [
    tokenAt(scope, pointer.at),
    doorAt(scope, pointer),
    markAt(scope, pointer),
  ]
  const terrain = map.terrain[cellKey(cell)]
  return [
    token && `${token.name}, ${token.summary}`,
    door && `${door.isOpen ? 'open' : 'shut'} ${WALL_NAMES[door.kind]}`,
    mark && (mark.text || mark.kind),
    terrain && TERRAIN[terrain].name,
    map.revealed && !contains(map.revealed, pointer.at) && 'under fog',
    `column ${column + 1}, row ${row + 1}`,
  ]
    .filter(Boolean)
    .join('; ')
}

function paintPicked(pen: CanvasRenderingContext2D, { map }: Scope, viewport: Viewport): void {
  const { pickedWall: wall, pickedMark: mark } = map
  const ring = (at: Point, radius: number, dashes?: number[]): void => {
    circle(pen, at, radius)
    stroke(pen, INKS.accent, 2 / viewport.scale, dashes)
  }
  if (wall) {
    paintLine(pen, [wall.from, wall.to], viewport)
    for (const end of [wall.from, wall.to]) ring(end, 6 / viewport.scale)
  }
  if (!mark) return
  const outline = outlineOfMark(mark)
  if (outline || mark.kind === 'stroke')
    paintLine(pen, outline ?? mark.points, viewport, { closed: !!outline })
  else if (mark.kind !== 'label') ring(mark.points[0], Math.max(0.3, 13 / viewport.scale))
  if (mark.kind === 'light') ring(mark.points[0], mark.radius, [0.15, 0.15])
}

export function paintHand(
  pen: CanvasRenderingContext2D,
  scope: Scope,
  hand: Hand,
  viewport: Viewport,
  showsCursor: boolean,
): void {
  paintPicked(pen, scope, viewport)
  hand.lingering.value?.paint?.(pen, viewport)
  const gesture = hand.gesture.value
  gesture?.paint?.(pen, viewport)
  const readout = gesture?.readout?.()
  // The pointer is read only when it is needed, or every move of the mouse would repaint.
  const at = (showsCursor || readout) && hand.pointer.value?.at
  if (!at) return
  const grid = latticeOf(scope.scene.grid)
  if (showsCursor)
    paintLine(pen, outlineOf(grid, cellAt(grid, at)), viewport, {
      closed: true,
      colour: INKS.light,
    })
  if (!readout) return
  const text = readout.length > LONGEST_READOUT ? `${readout.slice(0, LONGEST_READOUT)}…` : readout
  const lift = 0.6 + 14 / viewport.scale
  const isNearTop = (at.y - lift - viewport.box.y) * viewport.scale < TOOLS_PIXELS
  write(
    pen,
    viewport,
    text,
    { x: at.x, y: isNearTop ? at.y + lift : at.y - lift },
    { size: 13, look: 'plate' },
  )
}
