/** The tools that cover ground: with fog, and with terrain. */
import type { FogShape } from '@shared/contract/map'
import { grown, latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf } from '@shared/geometry/grid'
import type { Cell, Point } from '@shared/geometry/grid'
import { along, boxAround, cornersOf, gap, isInBox, legsOf, widened } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import type { Points } from '@shared/map/scene'
import { TERRAIN } from '@shared/map/terrain'
import { send } from '../../api/bridge'
import { fill, INKS, stroke, trace } from '../../canvas/paint/pen'
import { fillCells } from '../../canvas/paint/terrain'
import { chain, paintLine, span, freehand } from '../../canvas/input/gestures'
import { fogKindOf } from './kinds'
import type { Tool } from './tool'

export const fog: Tool = ({ map, scene }, first) => {
  const [kind, { brush }] = [fogKindOf(map), map.choices]
  const reveals = map.choices.reveals !== first.shift
  const wash = reveals ? `${INKS.light}50` : '#00000090'
  const apply = (shape: FogShape): Promise<unknown> =>
    send('fog.set', { scene: scene.id, shape, reveals })
  if (kind === 'room') return { release: ({ at }) => apply({ kind, at }) }
  if (kind === 'brush') {
    return freehand(first, {
      paint(pen, points) {
        pen.lineJoin = pen.lineCap = 'round'
        pen.beginPath()
        trace(pen, [{ ...points[0], x: points[0].x + 1e-3 }, ...points])
        stroke(pen, wash, brush)
      },
      // The fog's soft edge takes back a little of what is revealed.
      finish: (points) => apply({ kind, points, radius: brush / 2 + (reveals ? 0.125 : 0) }),
    })
  }
  // The keyboard's cursor is in the middle of a cell, and means all of it.
  const outline = (points: Points): Point[] =>
    kind === 'box' ? cornersOf(widened(boxAround(points), first.isKeyboard ? 0.5 : 0)) : points
  return (kind === 'box' ? span : chain)(first, {
    paint(pen, points, viewport) {
      paintLine(pen, outline(points), viewport, { closed: true })
      fill(pen, wash)
    },
    finish: (points) =>
      outline(points).length > 2 ? apply({ kind: 'polygon', points: outline(points) }) : undefined,
  })
}

export const terrain: Tool = ({ map, scene }, first) => {
  const { terrain: kind, brush } = map.choices
  const [grid, bounds] = [latticeOf(scene.grid), widened(boundsOf(scene), 0.5)]
  function covered(points: Points): Cell[] {
    const between = legsOf(points).flatMap((leg) => {
      const steps = Math.ceil(gap(leg.from, leg.to) * 3)
      return Array.from({ length: steps }, (_, step) => along(leg, (step + 1) / steps))
    })
    const touched = [points[0], ...between].map((point) => cellAt(grid, point))
    const once = [...new Map(touched.map((cell) => [cellKey(cell), cell])).values()]
    return grown(grid, once, (brush - 1) / 2).filter((cell) =>
      isInBox(bounds, centreOf(grid, cell)),
    )
  }
  return freehand(first, {
    paint: (pen, points) =>
      fillCells(pen, grid, covered(points), (kind && TERRAIN[kind].colour) ?? `${INKS.light}50`),
    finish: (points) =>
      send('terrain.paint', { scene: scene.id, cells: covered(points), terrain: kind }),
  })
}
