/** The tool that draws and edits walls, doors and windows. */
import { shallowRef } from 'vue'
import { isHex, ROW_HEIGHT } from '@shared/geometry/grid'
import type { Grid, Point } from '@shared/geometry/grid'
import {
  along,
  boxAround,
  cornersOf,
  gap,
  legsOf,
  looped,
  partNearest,
} from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import type { Wall } from '@shared/map/scene'
import { send } from '../../api/bridge'
import { chain, nearest, paintLine, span, toCentre, toCorner } from '../../canvas/input/gestures'
import type { Gesture, Pointer } from '../../canvas/input/gesture'
import type { ToolContext, Tool } from './tool'
import { wallAt } from './hit-test'

const SAME_POINT = 1e-3

/** To the end of a wall if one is near, so that rooms close; otherwise to a corner of the grid. */
function toJoint(walls: Wall[], { scene }: ToolContext, pointer: Pointer): Point {
  const reach = pointer.isKeyboard ? 0 : pointer.reach
  const ends = walls.flatMap(({ from, to }) => [from, to])
  return nearest(ends, (end) => gap(end, pointer.at), reach) ?? toCorner(scene.grid, pointer)
}

/** Moves a joint, and with it every wall that meets there. */
function dragJoint(context: ToolContext, joint: Point): Gesture {
  const { map, scene } = context
  const isAtJoint = (end: Point): boolean => gap(end, joint) < SAME_POINT
  const meeting = map.walls.filter(({ from, to }) => isAtJoint(from) || isAtJoint(to))
  const others = map.walls.filter((wall) => !meeting.includes(wall))
  const at = shallowRef(joint)
  const moved = (): Wall[] =>
    meeting.map((wall) => ({ ...wall, [isAtJoint(wall.from) ? 'from' : 'to']: at.value }))
  return {
    move: (pointer) => (at.value = toJoint(others, context, pointer)),
    paint: (pen, viewport) =>
      moved().forEach(({ from, to }) => paintLine(pen, [from, to], viewport)),
    release: () => send('walls.set', { scene: scene.id, walls: moved() }),
  }
}

/** Round a box and back to the start. One with no breadth is a single wall. */
function roundBox(box: Box): Point[] {
  const corners = cornersOf(box)
  const isFlat = box.width * box.height < SAME_POINT
  return isFlat ? corners.filter((_, index) => index % 2 === 0) : looped(corners)
}

/** Its sides lie half-way between the lines that the hexes' middles stand in. */
function boxRoundHexes({ shape }: Grid, middles: Point[]): Box {
  const { x, y, width, height } = boxAround(middles)
  const [across, down] = shape === 'pointy' ? [0.25, ROW_HEIGHT / 2] : [ROW_HEIGHT / 2, 0.25]
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down }
}

/** The ends of the cell's length of a wall that is nearest to a point. */
function cellOf(wall: Wall, at: Point): Point[] {
  const length = gap(wall.from, wall.to)
  const start = Math.min(Math.floor(partNearest(at, wall) * length), Math.max(0, length - 1))
  return [start, Math.min(length, start + 1)].map((far) => along(wall, far / length))
}

export const walls: Tool = (context, first) => {
  const { map, scene } = context
  const kind = map.choices.wall
  if (kind === 'edit') {
    const wall = wallAt(context, first)
    map.pickedId = wall?.id ?? null
    const reach = first.isKeyboard ? 0.75 : first.reach
    const joint = wall && nearest([wall.from, wall.to], (end) => gap(end, first.at), reach)
    return joint && dragJoint(context, joint)
  }
  const snap = (pointer: Pointer): Point => toJoint(map.walls, context, pointer)
  const build = (points: Point[]): Promise<unknown> =>
    send('walls.add', {
      scene: scene.id,
      walls: legsOf(points).map((leg) => ({ ...leg, kind: kind === 'room' ? 'wall' : kind })),
    })
  if (kind === 'room') {
    // A straight wall between the corners of hexes would run through the middles of others.
    const isRoundHexes = isHex(scene.grid) && !first.isFree
    const round = (points: Point[]): Point[] =>
      roundBox(isRoundHexes ? boxRoundHexes(scene.grid, points) : boxAround(points))
    return span(first, {
      snap: isRoundHexes ? (pointer) => toCentre(scene.grid, pointer) : snap,
      paint: (pen, points, viewport) => paintLine(pen, round(points), viewport),
      finish: (points) => build(round(points)),
    })
  }
  const making = { snap, paint: paintLine, finish: build }
  if (kind === 'wall' || kind === 'object') return chain(first, making)
  // A click on a corner starts an opening of any width, and one between corners is the whole of it.
  const wall = gap(first.at, snap(first)) > first.reach ? wallAt(context, first) : undefined
  return span(first, { ...making, click: wall && (() => build(cellOf(wall, first.at))) })
}
