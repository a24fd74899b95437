/** The tools that measure, and those that leave a mark. */
import { cellAt, distance } from '@shared/geometry/grid'
import { gap, legsOf } from '@shared/geometry/plane'
import { inside, stoppedBy } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import type { NewMark, Points } from '@shared/map/scene'
import { rollCall } from '@shared/words'
import { send } from '../../api/bridge'
import { paintMark } from '../paint/marks'
import { circle, fill, INKS } from '../paint/pen'
import { chain, paintLine, span, toCentre, toCorner, trail } from './gestures'
import { dragMark } from './select'
import type { Bench, Gesture, Pointer, Scope, Tool } from './tool'
import { markAt } from './touch'

const TEMPLATE_COLOUR = '#f0a23c'
const TORCH = { colour: '#eccd8b', radius: 5 }

const markOf = (kind: NewMark['kind'], points: Points, rest: Partial<NewMark> = {}): NewMark => ({
  kind,
  points,
  text: '',
  colour: INKS.light,
  radius: 0,
  isSecret: false,
  ...rest,
})

/** Adds a mark and picks it, so that it can be named or changed at once. */
async function leave({ map, scene }: Bench, mark: NewMark): Promise<void> {
  const id = await send('marks.add', { scene: scene.id, mark })
  if (mark.kind !== 'stroke') map.pickedId = id ?? null
}

export function whoIsIn({ map, scene }: Scope, mark: DrawnMark): string {
  const caught = inside(scene.grid, mark, map.tokens)
  return caught.length > 0 ? rollCall(caught) : 'nobody'
}

function ruler({ map, scene: { grid } }: Bench, first: Pointer): Gesture {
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

export const measure: Tool = (bench, first) => {
  const { map, scene } = bench
  const kind = map.choices.measure
  if (kind === 'ruler') return ruler(bench, first)
  const template = (points: Points): NewMark => markOf(kind, points, { colour: TEMPLATE_COLOUR })
  const drawn = (points: Points): DrawnMark => stoppedBy(map.barriers, template(points))
  return span(first, {
    snap: (pointer) => toCentre(scene.grid, pointer),
    paint: (pen, points, viewport) => paintMark(pen, drawn(points), viewport),
    readout: (points) =>
      `${map.cellsInUnits(gap(points[0], points[1] ?? points[0]))} · ${whoIsIn(bench, drawn(points))}`,
    finish: (points) => leave(bench, template(points)),
  })
}

/** A click on a mark of this kind picks it up, and anywhere else leaves a new one. */
function pinning(
  bench: Bench,
  pointer: Pointer,
  kind: NewMark['kind'],
  rest: Partial<NewMark>,
): Gesture {
  const there = markAt(bench, pointer)
  if (there?.kind === kind) return dragMark(bench, there, pointer)
  // A click away from words that are being typed only finishes them.
  if (kind !== 'light' && bench.map.pickedMark) return { release: bench.map.unpick }
  return { release: ({ at }) => leave(bench, markOf(kind, [at], rest)) }
}

export const light: Tool = (bench, pointer) => pinning(bench, pointer, 'light', TORCH)

export const draw: Tool = (bench, first) => {
  const { map, scene } = bench
  const { draw: kind, colour } = map.choices
  if (kind === 'label') return pinning(bench, first, kind, { colour, text: 'Label' })
  if (kind === 'note') return pinning(bench, first, kind, {})
  if (kind === 'erase') {
    return trail(first, {
      paint: (pen, points, viewport) => paintLine(pen, points, viewport, { colour: INKS.warning }),
      finish(points) {
        const ids = points.flatMap((at) => markAt(bench, { at, reach: first.reach })?.id ?? [])
        return send('map.erase', { scene: scene.id, ids })
      },
    })
  }
  const made = (points: Points): NewMark =>
    markOf(kind, points, { colour, ...(kind === 'area' && { text: 'Area', isSecret: true }) })
  return (kind === 'area' ? span : trail)(first, {
    snap: (pointer) => (kind === 'area' ? toCorner(scene.grid, pointer) : pointer.at),
    paint: (pen, points, viewport) => paintMark(pen, made(points), viewport),
    finish: (points) => (points.length > 1 ? leave(bench, made(points)) : undefined),
  })
}
