import { isHex } from '@shared/geometry/grid'
import { boxAround, cornersOf, gap } from '@shared/geometry/plane'
import { send } from '../../api/bridge'
import { paintLine, span } from '../../canvas/input/gestures'
import type { Tool } from './tool'

/** Fits the grid by two corners of the picture's own squares, or the middles of two of its hexes. */
export const fit: Tool = ({ map, scene }, first) => {
  const { picture, grid } = scene
  if (!picture) return undefined
  return span(first, {
    paint: (pen, points, viewport) =>
      paintLine(pen, isHex(grid) ? points : cornersOf(boxAround(points)), viewport, {
        closed: true,
      }),
    finish([from, to = from]) {
      const { width, height } = boxAround([from, to])
      const across = (isHex(grid) ? gap(from, to) : Math.max(width, height)) * picture.pixelsPerCell
      const corner = {
        x: (from.x - picture.x) * picture.pixelsPerCell,
        y: (from.y - picture.y) * picture.pixelsPerCell,
      }
      return send('scene.fit', {
        scene: scene.id,
        pixelsPerCell: across / (map.choices.span || 1),
        corner,
      })
    },
  })
}
