/** The tools that give a map its structure: walls, and the grid on a picture. */
import { shallowRef } from 'vue'
import { isHex } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { along, boxAround, cornersOf, gap, legsOf, partNearest } from '@shared/geometry/plane'
import type { Wall } from '@shared/map/scene'
import { send } from '../../api/bridge'
import { chain, nearest, paintLine, span, toCorner } from './gestures'
import type { Bench, Gesture, Pointer, Tool } from './tool'
import { wallAt } from './touch'

const SAME_POINT = 1e-3

/** To the end of a wall if one is near, so that rooms close; otherwise to a corner of the grid. */
function toJoint(walls: Wall[], { scene }: Bench, pointer: Pointer): Point {
  const reach = pointer.isKeyboard ? 0 : pointer.reach
  const ends = walls.flatMap(({ from, to }) => [from, to])
  return nearest(ends, (end) => gap(end, pointer.at), reach) ?? toCorner(scene.grid, pointer)
}

/** Moves a joint, and with it every wall that meets there. */
function dragJoint(bench: Bench, joint: Point): Gesture {
  const { map, scene } = bench
  const isAtJoint = (end: Point): boolean => gap(end, joint) < SAME_POINT
  const meeting = map.walls.filter(({ from, to }) => isAtJoint(from) || isAtJoint(to))
  const others = map.walls.filter((wall) => !meeting.includes(wall))
  const at = shallowRef(joint)
  const moved = (): Wall[] =>
    meeting.map((wall) => ({ ...wall, [isAtJoint(wall.from) ? 'from' : 'to']: at.value }))
  return {
    move: (pointer) => (at.value = toJoint(others, bench, pointer)),
    paint: (pen, viewport) =>
      moved().forEach(({ from, to }) => paintLine(pen, [from, to], viewport)),
    release: () => send('walls.set', { scene: scene.id, walls: moved() }),
  }
}

/** Round a box and back to the start. One with no breadth is a single wall. */
function roundRoom(points: Point[]): Point[] {
  const box = boxAround(points)
  const corners = cornersOf(box)
  return box.width * box.height > SAME_POINT ? [...corners, ...corners.slice(0, 1)] : points
}

/** The ends of the cell's length of a wall that is nearest to a point. */
function cellOf(wall: Wall, at: Point): Point[] {
  const length = gap(wall.from, wall.to)
  const start = Math.min(Math.floor(partNearest(at, wall) * length), Math.max(0, length - 1))
  return [start, Math.min(length, start + 1)].map((far) => along(wall, far / length))
}

export const walls: Tool = (bench, first) => {
  const { map, scene } = bench
  const kind = map.choices.wall
  if (kind === 'edit') {
    const wall = wallAt(bench, first)
    map.pickedId = wall?.id ?? null
    const reach = first.isKeyboard ? 0.75 : first.reach
    const joint = wall && nearest([wall.from, wall.to], (end) => gap(end, first.at), reach)
    return joint && dragJoint(bench, joint)
  }
  const snap = (pointer: Pointer): Point => toJoint(map.walls, bench, pointer)
  const build = (points: Point[]): Promise<unknown> =>
    send('walls.add', {
      scene: scene.id,
      walls: legsOf(points).map((leg) => ({ ...leg, kind: kind === 'room' ? 'wall' : kind })),
    })
  if (kind === 'room') {
    return span(first, {
      snap,
      paint: (pen, points, viewport) => paintLine(pen, roundRoom(points), viewport),
      finish: (points) => build(roundRoom(points)),
    })
  }
  const making = { snap, paint: paintLine, finish: build }
  if (kind === 'wall' || kind === 'object') return chain(first, making)
  // A click on a corner starts an opening of any width, and one between corners is the whole of it.
  const wall = gap(first.at, snap(first)) > first.reach ? wallAt(bench, first) : undefined
  return span(first, { ...making, click: wall && (() => build(cellOf(wall, first.at))) })
}

/** Two corners of the picture's own squares, or the middles of two of its hexes. */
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
