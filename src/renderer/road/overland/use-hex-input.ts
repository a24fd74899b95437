import { shallowRef } from 'vue'
import type { ShallowRef } from 'vue'
import { cellInRow, placeInRows } from '@shared/geometry/cells'
import { cellAt, centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { gap } from '@shared/geometry/plane'
import { gridOf, isOnMap } from '@shared/road/hexes'
import type { Overland } from '@shared/road/overland'
import { ARROWS } from '../../canvas/camera'
import type { Camera } from '../../canvas/camera'
import { strokeTo } from './tools'

/** A press that moves further than this is a pan, and not a click. */
const CLICK_PIXELS = 5

interface HexHandlers {
  map(): Overland
  /** Where the keyboard's cursor starts. */
  home(): Cell
  isPainting(): boolean
  choose(cell: Cell, isShifted: boolean): void
  paint(cells: Cell[]): void
}

interface HexInput {
  cursor: ShallowRef<Cell | null>
  stroke: ShallowRef<Cell[]>
  listeners: Record<string, (event: never) => void>
}

/** Turns the pointer and the keys into clicks on hexes and strokes across them. */
export function useHexInput(camera: Camera, handlers: HexHandlers): HexInput {
  const cursor = shallowRef<Cell | null>(null)
  const stroke = shallowRef<Cell[]>([])
  let press: PointerEvent | undefined
  /** Where the cursor was when the keyboard left the map, as it does for a dialog. */
  let parked: Cell | null = null

  function moveTo(cell: Cell): void {
    cursor.value = isOnMap(handlers.map(), cell) ? cell : null
    if (stroke.value.length > 0) stroke.value = strokeTo(gridOf(handlers.map()), stroke.value, cell)
  }

  function finishStroke(): void {
    if (stroke.value.length > 0) handlers.paint(stroke.value)
    stroke.value = []
  }

  const pointermove = (event: PointerEvent): void =>
    moveTo(cellAt(gridOf(handlers.map()), camera.toWorld(event)))

  function pointerdown(event: PointerEvent): void {
    if (event.button !== 0) return
    pointermove(event)
    press = event
    if (!handlers.isPainting()) return camera.drag(event)
    ;(event.target as Element).setPointerCapture(event.pointerId)
    stroke.value = cursor.value ? [cursor.value] : []
  }

  function pointerup(event: PointerEvent): void {
    const isClick = press && gap(press, event) < CLICK_PIXELS && !handlers.isPainting()
    if (isClick && cursor.value) handlers.choose(cursor.value, event.shiftKey)
    press = undefined
    finishStroke()
  }

  /** The arrows move a cursor, and with Shift they paint as they go. Enter is a click. */
  function keydown(event: KeyboardEvent): void {
    const grid = gridOf(handlers.map())
    const [arrow, here] = [ARROWS[event.key], cursor.value ?? handlers.home()]
    if (arrow) {
      const { column, row } = placeInRows(grid, here)
      const next = cellInRow(grid, column + arrow.x, row + arrow.y)
      if (event.shiftKey && handlers.isPainting()) stroke.value = strokeTo(grid, stroke.value, here)
      if (isOnMap(handlers.map(), next)) moveTo(next)
      camera.bringIntoView(centreOf(grid, cursor.value ?? here))
    } else if (event.key === 'Enter') {
      if (handlers.isPainting()) handlers.paint([here])
      else handlers.choose(here, event.shiftKey)
    } else if (event.key === 'Escape' && stroke.value.length > 0) stroke.value = []
    else return void camera.press(event)
    event.preventDefault()
  }

  function blur(): void {
    finishStroke()
    parked = cursor.value
    cursor.value = null
  }

  const keyup = (event: KeyboardEvent): unknown => event.key === 'Shift' && !press && finishStroke()
  const pointerleave = (): unknown => (cursor.value = null)
  const focus = (): unknown => (cursor.value ??= parked ?? handlers.home())
  const listeners = {
    pointermove,
    pointerdown,
    pointerup,
    pointerleave,
    keydown,
    keyup,
    focus,
    blur,
  }
  return { cursor, stroke, listeners }
}
