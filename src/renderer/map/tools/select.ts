import { shallowRef } from 'vue'
import { middleOfFigure } from '@shared/geometry/cells'
import { cellAt, centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { boxAround, cornersOf, gap, isInBox } from '@shared/geometry/plane'
import { isTemplate, stoppedBy } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import type { Mark, Points, Wall } from '@shared/map/scene'
import { send } from '../../api/bridge'
import { usePages } from '../../stores/page-store'
import { useResolver } from '../../stores/resolver-store'
import { useSelection } from '../../stores/selection-store'
import { paintMark } from '../../canvas/paint/marks'
import { dragTokens } from './drag-tokens'
import { clickOrPan, paintLine, span } from '../../canvas/input/gestures'
import type { Gesture, Pointer } from '../../canvas/input/gesture'
import type { ToolContext, Tool } from './tool'
import { doorAt, markAt, propAt, roomKeyAt, tokenAt } from './hit-test'

export const swing = (scene: string, door: Wall): Promise<unknown> =>
  useResolver().start({ id: 'swing-door', answers: { map: scene, door: door.id } }, true)

function pickTogether({ map }: ToolContext, ids: string[]): void {
  map.group = ids
  map.pickedId = null
  useSelection().select(null)
}

export function dragMark(
  { map, scene }: ToolContext,
  mark: DrawnMark<Mark>,
  first: Pointer,
): Gesture {
  const { sight, ...unstopped } = mark
  const moved = shallowRef(mark)
  map.pickedId = mark.id
  return {
    move({ at, isFree }) {
      if (moved.value === mark && gap(at, first.at) <= first.reach / 2) return
      // Templates and props keep their place in a cell.
      const snaps = !isFree && (isTemplate(mark) || mark.prop)
      const placeOf = (point: Point): Point =>
        snaps ? centreOf(scene.grid, cellAt(scene.grid, point)) : point
      const [from, to] = [placeOf(first.at), placeOf(at)]
      const points = mark.points.map(({ x, y }) => ({ x: x + to.x - from.x, y: y + to.y - from.y }))
      moved.value = stoppedBy(map.barriers, { ...unstopped, points: points as Points })
    },
    paint: (pen, viewport) =>
      moved.value !== mark && paintMark(pen, moved.value, scene.grid, viewport),
    release: () => (moved.value === mark ? undefined : send('marks.set', { mark: moved.value })),
  }
}

const marquee = (context: ToolContext, first: Pointer): Gesture =>
  span(first, {
    paint: (pen, points, viewport) =>
      paintLine(pen, cornersOf(boxAround(points)), viewport, { closed: true }),
    finish(points) {
      const { map, scene } = context
      const caught = map.tokens.filter((token) =>
        isInBox(boxAround(points), middleOfFigure(scene.grid, token)),
      )
      pickTogether(context, [...new Set([...map.group, ...caught.map(({ id }) => id)])])
    },
  })

/** A drag on bare ground pans. A click there answers the resolver, or picks nothing. */
function pressGround(context: ToolContext, first: Pointer): Gesture {
  const resolver = useResolver()
  return clickOrPan(first, () => {
    if (resolver.wantsCell) return resolver.pickCell(cellAt(context.scene.grid, first.at))
    context.map.unpick()
    if (!resolver.view) useSelection().select(null)
  })
}

export const select: Tool = (context, pointer) => {
  const { map, scene } = context
  const resolver = useResolver()
  const token = tokenAt(context, pointer.at)
  if (resolver.wantsCell && (!token || resolver.waiting?.kind === 'cell'))
    return pressGround(context, pointer)
  if (token) {
    return dragTokens(context, token, pointer, () => {
      if (!pointer.shift) return (map.unpick(), useSelection().click(token.id))
      const picked = map.pickedTokens.map(({ id }) => id)
      const others = picked.filter((id) => id !== token.id)
      pickTogether(context, others.length < picked.length ? others : [...others, token.id])
    })
  }
  const [door, prop] = [doorAt(context, pointer), propAt(context, pointer.at)]
  const mark = markAt(context, pointer) ?? (prop?.id === map.pickedId ? prop : undefined)
  if (door && pointer.shift) return { release: () => void (map.pickedId = door.id) }
  if (pointer.shift) return marquee(context, pointer)
  if (door) return { release: () => swing(scene.id, door) }
  const room = roomKeyAt(context, pointer)
  if (room && !mark) return { release: () => usePages().open({ kind: 'room', id: room.id }) }
  return mark ? dragMark(context, mark, pointer) : pressGround(context, pointer)
}
