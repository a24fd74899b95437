import { shallowRef } from 'vue'
import { MOVE_TOKEN } from '@shared/calls'
import type { RouteView, TokenView } from '@shared/contract/map'
import { middleOfFigure } from '@shared/geometry/cells'
import { cellAt, centreOf, sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { gap, isInBox } from '@shared/geometry/plane'
import { boundsOf } from '@shared/map/scene'
import { send } from '../../api/bridge'
import { useResolver } from '../../stores/resolver-store'
import { useSelection } from '../../stores/selection-store'
import { paintFigure } from '../../canvas/paint/figures'
import { INKS } from '../../canvas/paint/pen'
import { paintPath } from '../../canvas/paint/reach'
import type { Gesture, Pointer } from '../../canvas/input/gesture'
import type { ToolContext } from './tool'

function described({ map }: ToolContext, { length, cost, spend }: RouteView): string {
  const rough = cost - length > 0.15 && `counts as ${Math.round(cost * 10) / 10}`
  const price = spend === null ? 'too far' : spend
  return [map.inUnits(length), rough, price].filter(Boolean).join(' · ')
}

interface Move {
  ids: string[]
  leader: string
  to: Cell
}

/** A move that is free of the rules only places them. */
export function drop(scene: string, { ids, leader, to }: Move, isFree = false): Promise<unknown> {
  const isGroup = ids.length > 1
  if (isFree && isGroup) return send('tokens.moveGroup', { scene, ids, leader, to })
  if (isFree) return send('tokens.place', { scene, places: [{ id: leader, cell: to }] })
  const answers = { to, ...(isGroup && { with: ids }) }
  return useResolver().start({ id: MOVE_TOKEN, actor: leader, answers }, true)
}

/** Drags a token, with any that are picked along with it. If it never moves, that is a click. */
export function dragTokens(
  context: ToolContext,
  held: TokenView,
  first: Pointer,
  click: () => unknown,
): Gesture {
  const { map, scene, images } = context
  const { grid } = scene
  const movers = map.group.includes(held.id) ? map.pickedTokens : [held]
  const to = shallowRef(held.cell)
  const isFree = shallowRef(first.isFree)
  /** Undefined until main has answered, and null if there is no way. */
  const route = shallowRef<RouteView | null>()
  let [isDragging, isAsking] = [false, false]

  const isPlacing = (): boolean => isFree.value || movers.length > 1
  const landingOf = ({ cell }: TokenView, at = to.value): Cell => ({
    q: cell.q + at.q - held.cell.q,
    r: cell.r + at.r - held.cell.r,
  })

  /** One question at a time, and then again if the token has moved on meanwhile. */
  async function askRoute(): Promise<void> {
    if (isAsking) return
    isAsking = true
    const asked = to.value
    route.value = await send('map.route', { id: held.id, to: asked })
    isAsking = false
    if (asked !== to.value) void askRoute()
  }

  function move(pointer: Pointer): void {
    isFree.value = pointer.isFree
    isDragging ||= gap(pointer.at, first.at) > first.reach / 2
    const { x, y } = centreOf(grid, held.cell)
    const grip = held.size === 1 && grid.shape !== 'none' ? { x, y } : first.at
    const cell = cellAt(grid, { x: x + pointer.at.x - grip.x, y: y + pointer.at.y - grip.y })
    const isOnMap = movers.every((each) =>
      isInBox(boundsOf(scene), centreOf(grid, landingOf(each, cell))),
    )
    if (!isDragging || !isOnMap || sameCell(cell, to.value)) return
    to.value = cell
    if (movers.length > 1) return
    map.dragged = { id: held.id, to: cell }
    void askRoute()
  }

  return {
    move,
    release(pointer) {
      move(pointer)
      if (!isDragging) return void click()
      if (sameCell(to.value, held.cell)) return
      if (isFree.value && movers.length === 1) useSelection().poise(held.id)
      const ids = movers.map(({ id }) => id)
      return drop(scene.id, { ids, leader: held.id, to: to.value }, isFree.value)
    },
    readout() {
      if (sameCell(to.value, held.cell) || route.value === undefined || isPlacing()) return ''
      return route.value ? described(context, route.value) : 'No way there'
    },
    paint(pen, viewport) {
      if (sameCell(to.value, held.cell)) return
      const cells = [held.cell, ...((!isPlacing() && route.value?.cells) || [to.value])]
      const isAmiss = !isPlacing() && (route.value === null || route.value?.spend === null)
      const way = cells.map((cell) => middleOfFigure(grid, { cell, size: held.size }))
      paintPath(pen, way, viewport, isAmiss ? INKS.warning : INKS.light)
      for (const mover of movers) {
        paintFigure(
          pen,
          { ...mover, cell: landingOf(mover), ring: 'chosen' },
          grid,
          viewport,
          images,
        )
      }
    },
  }
}
