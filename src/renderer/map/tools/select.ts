import { shallowRef } from 'vue'
import { middleOfFigure } from '@shared/geometry/cells'
import { cellAt } from '@shared/geometry/grid'
import { boxAround, cornersOf, gap, isInBox } from '@shared/geometry/plane'
import { stoppedBy } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import type { Mark, Points, Wall } from '@shared/map/scene'
import { send } from '../../api/bridge'
import { useResolver } from '../../stores/resolver-store'
import { useSelection } from '../../stores/selection-store'
import { paintMark } from '../paint/marks'
import { dragTokens } from './drag-tokens'
import { paintLine, span } from './gestures'
import type { Bench, Gesture, Pointer, Tool } from './tool'
import { doorAt, markAt, tokenAt } from './touch'

const CLICK_PIXELS = 4

export const swing = (scene: string, door: Wall): Promise<unknown> =>
  send('walls.set', { scene, walls: [{ ...door, isOpen: !door.isOpen }] })

function pickTogether({ map }: Bench, ids: string[]): void {
  map.group = ids
  map.pickedId = null
  useSelection().select(null)
}

export function dragMark({ map }: Bench, mark: DrawnMark<Mark>, first: Pointer): Gesture {
  const { sight, ...unstopped } = mark
  const moved = shallowRef(mark)
  map.pickedId = mark.id
  return {
    move({ at }) {
      if (moved.value === mark && gap(at, first.at) <= first.reach / 2) return
      const points = mark.points.map(({ x, y }) => ({
        x: x + at.x - first.at.x,
        y: y + at.y - first.at.y,
      }))
      moved.value = stoppedBy(map.barriers, { ...unstopped, points: points as Points })
    },
    paint: (pen, viewport) => moved.value !== mark && paintMark(pen, moved.value, viewport),
    release: () => (moved.value === mark ? undefined : send('marks.set', { mark: moved.value })),
  }
}

const marquee = (bench: Bench, first: Pointer): Gesture =>
  span(first, {
    paint: (pen, points, viewport) =>
      paintLine(pen, cornersOf(boxAround(points)), viewport, { closed: true }),
    finish(points) {
      const { map, scene } = bench
      const caught = map.tokens.filter((token) =>
        isInBox(boxAround(points), middleOfFigure(scene.grid, token)),
      )
      pickTogether(bench, [...new Set([...map.group, ...caught.map(({ id }) => id)])])
    },
  })

/** A drag on bare ground pans. A click there answers the resolver, or picks nothing. */
function pressGround(bench: Bench, first: Pointer): Gesture {
  const resolver = useResolver()
  let hasMoved = false
  bench.pan()
  return {
    move: ({ pixel }) => (hasMoved ||= gap(first.pixel, pixel) > CLICK_PIXELS),
    release() {
      if (hasMoved) return
      if (resolver.wantsCell) return void resolver.pickCell(cellAt(bench.scene.grid, first.at))
      bench.map.unpick()
      if (!resolver.view) useSelection().select(null)
    },
  }
}

export const select: Tool = (bench, pointer) => {
  const { map, scene } = bench
  const resolver = useResolver()
  const token = tokenAt(bench, pointer.at)
  if (resolver.wantsCell && (!token || resolver.waiting?.kind === 'cell'))
    return pressGround(bench, pointer)
  if (token) {
    return dragTokens(bench, token, pointer, () => {
      if (!pointer.shift) return (map.unpick(), useSelection().click(token.id))
      const picked = map.pickedTokens.map(({ id }) => id)
      const others = picked.filter((id) => id !== token.id)
      pickTogether(bench, others.length < picked.length ? others : [...others, token.id])
    })
  }
  if (pointer.shift) return marquee(bench, pointer)
  const [door, mark] = [doorAt(bench, pointer), markAt(bench, pointer)]
  if (door) return { release: () => swing(scene.id, door) }
  return mark ? dragMark(bench, mark, pointer) : pressGround(bench, pointer)
}
