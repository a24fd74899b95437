/** What the GM's map shows beyond the scene itself: the cursor, the pick and the gesture. */
import { latticeOf, outlineOf } from '@shared/geometry/cells'
import { cellAt } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { outlineOfMark } from '@shared/map/marks'
import type { Viewport } from '../canvas/camera'
import type { MapInput } from '../canvas/input/map-input'
import { circle, INKS, stroke, write } from '../canvas/paint/pen'
import { paintLine } from '../canvas/input/gestures'
import type { MapContext } from './tools/tool'
import { tokenAt } from './tools/hit-test'

const LONGEST_READOUT = 70
/** How much of the top of the map the tools may cover. */
const TOOLS_PIXELS = 90

function paintPicked(pen: CanvasRenderingContext2D, { map }: MapContext, viewport: Viewport): void {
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
  else if (mark.prop) ring(mark.points[0], mark.prop.size * 0.62)
  else if (mark.kind !== 'label') ring(mark.points[0], Math.max(0.3, 13 / viewport.scale))
  if (mark.kind === 'light') ring(mark.points[0], mark.radius, [0.15, 0.15])
}

export function paintOverlay(
  pen: CanvasRenderingContext2D,
  scope: MapContext,
  input: MapInput,
  viewport: Viewport,
): void {
  const showsCursor = input.showsCursor.value
  paintPicked(pen, scope, viewport)
  input.lingering.value?.paint?.(pen, viewport)
  const gesture = input.gesture.value
  gesture?.paint?.(pen, viewport)
  const measured = gesture?.readout?.()
  // The pointer is read only when it is needed, or every move of the mouse would repaint.
  const at = (showsCursor || measured) && input.pointer.value?.at
  if (!at) return
  const grid = latticeOf(scope.scene.grid)
  if (showsCursor)
    paintLine(pen, outlineOf(grid, cellAt(grid, at)), viewport, {
      closed: true,
      colour: INKS.light,
    })
  const readout = gesture ? measured : tokenAt(scope, at)?.name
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
