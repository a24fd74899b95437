/** The tools that measure, and those that leave a mark. */
import { cellAt, distance } from '@shared/geometry/grid'
import { gap, legsOf } from '@shared/geometry/plane'
import { inside, stoppedBy } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import type { Prop, PropId } from '@shared/map/props'
import type { NewMark, Points } from '@shared/map/scene'
import { rollCall } from '@shared/words'
import { send } from '../../api/bridge'
import { AREA_INK } from '../../canvas/paint/area'
import { paintMark } from '../../canvas/paint/marks'
import { circle, fill, INKS } from '../../canvas/paint/pen'
import { chain, paintLine, span, toCentre, toCorner, freehand } from '../../canvas/input/gestures'
import { dragMark } from './select'
import type { Gesture, Pointer } from '../../canvas/input/gesture'
import type { ToolContext, MapContext, Tool } from './tool'
import { markAt, propAt } from './hit-test'

export const TORCH = { colour: '#eccd8b', radius: 5 }

export const markOf = (
  kind: NewMark['kind'],
  points: Points,
  rest: Partial<NewMark> = {},
): NewMark => ({
  kind,
  points,
  text: '',
  colour: INKS.light,
  radius: 0,
  isSecret: false,
  ...rest,
})

/** Adds a mark and picks it, so that it can be named or changed at once. */
export async function leave({ map, scene }: MapContext, mark: NewMark): Promise<void> {
  const id = await send('marks.add', { scene: scene.id, mark })
  if (mark.kind !== 'stroke') map.pickedId = id ?? null
}

export function whoIsIn({ map, scene }: MapContext, mark: DrawnMark): string {
  const caught = inside(scene.grid, mark, map.tokens)
  return caught.length > 0 ? rollCall(caught) : 'nobody'
}

function ruler({ map, scene: { grid } }: ToolContext, first: Pointer): Gesture {
  return chain(first, {
    snap: (pointer) => toCentre(grid, { ...pointer, isFree: false }),
    paint(pen, points, viewport) {
      paintLine(pen, points, viewport)
      for (const point of points) {
        circle(pen, point, 4 / viewport.scale)
        fill(pen, INKS.accent)
      }
    },
    readout: (points) =>
      map.cellsInUnits(
        legsOf(points).reduce(
          (sum, { from, to }) => sum + distance(grid, cellAt(grid, from), cellAt(grid, to)),
          0,
        ),
      ),
    finish: () => undefined,
  })
}

export const measure: Tool = (context, first) => {
  const { map, scene } = context
  const kind = map.choices.measure
  if (kind === 'ruler') return ruler(context, first)
  const template = (points: Points): NewMark => markOf(kind, points, { colour: AREA_INK })
  const drawn = (points: Points): DrawnMark => stoppedBy(map.barriers, template(points))
  return span(first, {
    snap: (pointer) => toCentre(scene.grid, pointer),
    paint: (pen, points, viewport) => paintMark(pen, drawn(points), scene.grid, viewport),
    readout: (points) =>
      `${map.cellsInUnits(gap(points[0], points[1] ?? points[0]))} · ${whoIsIn(context, drawn(points))}`,
    finish: (points) => leave(context, template(points)),
  })
}

/** A click on a mark of this kind picks it up, and anywhere else leaves a new one. */
function pinning(
  context: ToolContext,
  pointer: Pointer,
  kind: NewMark['kind'],
  rest: Partial<NewMark>,
): Gesture {
  const there = markAt(context, pointer)
  if (there?.kind === kind) return dragMark(context, there, pointer)
  // A click away from words that are being typed only finishes them.
  if (kind !== 'light' && context.map.pickedMark) return { release: context.map.unpick }
  return { release: ({ at }) => leave(context, markOf(kind, [at], rest)) }
}

export const light: Tool = (context, pointer) => pinning(context, pointer, 'light', TORCH)

/** It stands in the middle of a cell, as it was last turned. */
export function stampProp(context: MapContext, pointer: Pointer, id: PropId): Promise<void> {
  const at = toCentre(context.scene.grid, pointer)
  const last = context.map.pickedMark?.prop
  const prop = { id, size: 1, turns: last?.id === id ? last.turns : 0 }
  return leave(context, markOf('prop', [at], { prop }))
}

export const turned = (prop: Prop, eighths = 2): Pick<NewMark, 'prop'> => ({
  prop: { ...prop, turns: (prop.turns + eighths) % 8 },
})

export const props: Tool = (context, pointer) => {
  const there = propAt(context, pointer.at)
  if (there) return dragMark(context, there, pointer)
  return { release: (last) => stampProp(context, last, context.map.choices.prop) }
}

export const draw: Tool = (context, first) => {
  const { map, scene } = context
  const { draw: kind, colour } = map.choices
  if (kind === 'label') return pinning(context, first, kind, { colour, text: 'Label' })
  if (kind === 'note') return pinning(context, first, kind, {})
  if (kind === 'erase') {
    return freehand(first, {
      paint: (pen, points, viewport) => paintLine(pen, points, viewport, { colour: INKS.warning }),
      finish(points) {
        const ids = points.flatMap(
          (at) => (markAt(context, { at, reach: first.reach }) ?? propAt(context, at))?.id ?? [],
        )
        return send('map.erase', { scene: scene.id, ids })
      },
    })
  }
  const made = (points: Points): NewMark =>
    markOf(kind, points, { colour, ...(kind === 'area' && { text: 'Area', isSecret: true }) })
  return (kind === 'area' ? span : freehand)(first, {
    snap: (pointer) => (kind === 'area' ? toCorner(scene.grid, pointer) : pointer.at),
    paint: (pen, points, viewport) => paintMark(pen, made(points), scene.grid, viewport),
    finish: (points) => (points.length > 1 ? leave(context, made(points)) : undefined),
  })
}
