import { computed, ref, shallowRef } from 'vue'
import { cellInRow, latticeOf, placeInRows } from '@shared/geometry/cells'
import { cellAt, centreOf } from '@shared/geometry/grid'
import type { Grid, Point } from '@shared/geometry/grid'
import { gap, isInBox } from '@shared/geometry/plane'
import type { Menu, MenuSection } from '../../ui/menu'
import { ARROWS } from '../camera'
import type { Camera } from '../camera'
import type { Gesture, Pointer } from './gesture'
import { CLICK_PIXELS } from './gestures'

const REACH_PIXELS = 9
/** From the middle of a cell to just beyond its sides. */
const CURSOR_REACH = 0.55
const RIGHT_BUTTON = 2

/** What a battlemap or an overland makes of the pointer. */
export interface InputTarget {
  grid(): Grid
  isOnMap(at: Point): boolean
  /** Where the keyboard's cursor first appears. */
  home(): Point
  /** Where a key of the map's own takes the cursor. */
  jump?(key: string, from: Point): Point | undefined
  /** Starts the tool in hand. */
  press(pointer: Pointer): Gesture | undefined
  /** That tool is a brush, which Shift holds down while the arrows move. */
  isBrush(): boolean
  /** What can be done there. */
  menuAt(pointer: Pointer): MenuSection[] | Promise<MenuSection[]>
}

/** The input of every map. The mouse and the keyboard's cursor press, move and release alike. */
export class MapInput {
  readonly gesture = shallowRef<Gesture>()
  /** A finished gesture, still shown while its command is on its way. */
  readonly lingering = shallowRef<Gesture>()
  readonly pointer = shallowRef<Pointer>()
  readonly menu = shallowRef<Menu>()
  readonly hasFocus = ref(false)
  readonly showsCursor = computed(() => this.hasFocus.value && !!this.pointer.value?.isKeyboard)
  private menuPress?: PointerEvent
  private isBrushing = false

  /** For the element that the camera looks through. */
  readonly listeners: Record<string, (event: never) => unknown> = {
    pointerdown: (event: PointerEvent) => this.onPointerDown(event),
    pointermove: (event: PointerEvent) => this.move(this.fromMouse(event)),
    pointerup: (event: PointerEvent) => this.onPointerUp(event),
    pointerleave: () => this.pointer.value?.isKeyboard || (this.pointer.value = undefined),
    pointercancel: () => void this.cancel(),
    contextmenu: (event: Event) => event.preventDefault(),
    keydown: (event: KeyboardEvent) => this.onKeyDown(event),
    keyup: (event: KeyboardEvent) => this.onKeyUp(event),
    focus: () => (this.hasFocus.value = true),
    blur: () => (this.hasFocus.value = false),
  }

  constructor(
    private readonly camera: Camera,
    private readonly target: InputTarget,
  ) {}

  showCursor(): void {
    this.pointer.value = this.fromKeys({}, this.cursor)
  }

  /** Takes the keyboard's cursor to a place, if it is on show and not in the middle of something. */
  follow(at: Point): void {
    if (this.pointer.value?.isKeyboard && !this.gesture.value)
      this.pointer.value = this.fromKeys({}, at)
  }

  closeMenu(): void {
    this.menu.value = undefined
  }

  /** Returns whether there was anything to drop. */
  cancel(): boolean {
    const wasBusy = this.gesture.value !== undefined
    this.gesture.value = undefined
    this.isBrushing = false
    return wasBusy
  }

  private onPointerDown(event: PointerEvent): void {
    const surface = event.currentTarget as HTMLElement
    surface.focus({ focusVisible: false })
    // Ctrl and a click is a Mac's right button.
    this.menuPress = event.button === RIGHT_BUTTON || event.ctrlKey ? event : undefined
    if (event.button !== 0 || this.menuPress) return
    surface.setPointerCapture(event.pointerId)
    this.press(this.fromMouse(event))
  }

  /** The right button also pans, so its menu waits until it is let go where it was pressed. */
  private onPointerUp(event: PointerEvent): void {
    const pressed = this.menuPress
    this.menuPress = undefined
    if (pressed && gap(pressed, event) <= CLICK_PIXELS) void this.openMenu(this.fromMouse(event))
    else if (!pressed && event.button === 0) this.release(this.fromMouse(event))
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.metaKey) return
    const about = this.showsCursor.value ? this.pointer.value?.at : undefined
    if (this.takesKey(event) || this.camera.press(event, about)) event.preventDefault()
  }

  private takesKey(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event
    const pointer = this.fromKeys(event, this.cursor)
    const [arrow, jumped] = [ARROWS[key], this.target.jump?.(key, pointer.at)]
    if (arrow && shiftKey && this.target.isBrush() && !this.gesture.value) {
      this.press(pointer)
      this.isBrushing = true
    }
    if (arrow && (!shiftKey || this.isBrushing)) this.goTo(event, this.stepped(pointer.at, arrow))
    else if (jumped) this.goTo(event, jumped)
    else if (key === 'ContextMenu' || (key === 'F10' && shiftKey)) void this.openMenu(pointer)
    else if (!this.pointer.value?.isKeyboard) return false
    else if (key === ' ' && this.gesture.value) this.release(pointer)
    else if (key === ' ') this.press(pointer)
    else if (key === 'Enter') this.click(pointer)
    else return false
    return true
  }

  private onKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Tab') this.showCursor()
    if (event.key === 'Shift' && this.isBrushing) this.release(this.fromKeys(event, this.cursor))
  }

  /** Where the keyboard's cursor is, or would first appear. */
  private get cursor(): Point {
    const { at, isKeyboard } = this.pointer.value ?? {}
    return at && isKeyboard && isInBox(this.camera.viewport.box, at) ? at : this.target.home()
  }

  private stepped(from: Point, by: Point): Point {
    const grid = latticeOf(this.target.grid())
    const { column, row } = placeInRows(grid, cellAt(grid, from))
    const next = centreOf(grid, cellInRow(grid, column + by.x, row + by.y))
    return this.target.isOnMap(next) ? next : from
  }

  private goTo(event: KeyboardEvent, at: Point): void {
    this.camera.bringIntoView(at)
    this.move(this.fromKeys(event, at))
  }

  private fromMouse(event: PointerEvent): Pointer {
    return {
      at: this.camera.toWorld(event),
      pixel: { x: event.clientX, y: event.clientY },
      reach: REACH_PIXELS / this.camera.pose.value.scale,
      shift: event.shiftKey,
      isFree: event.altKey,
      isKeyboard: false,
      pan: () => this.camera.drag(event),
    }
  }

  private fromKeys(
    { shiftKey = false, altKey = false, ctrlKey = false }: Partial<KeyboardEvent>,
    at: Point,
  ): Pointer {
    return {
      at,
      pixel: this.camera.toWindow(at),
      reach: CURSOR_REACH,
      shift: shiftKey,
      isFree: altKey || ctrlKey,
      isKeyboard: true,
      pan: () => undefined,
    }
  }

  /** In the middle of a gesture, it only drops that. */
  private async openMenu(pointer: Pointer): Promise<void> {
    this.pointer.value = pointer
    this.closeMenu()
    if (this.cancel() || !this.target.isOnMap(pointer.at)) return
    this.menu.value = { at: pointer.pixel, sections: await this.target.menuAt(pointer) }
  }

  private click(pointer: Pointer): void {
    this.press(pointer)
    this.release(pointer)
  }

  private press(pointer: Pointer): void {
    this.pointer.value = pointer
    this.gesture.value ??= this.target.press(pointer)
  }

  private move(pointer: Pointer): void {
    this.pointer.value = pointer
    this.gesture.value?.move?.(pointer)
  }

  private release(pointer: Pointer): void {
    const gesture = this.gesture.value
    const outcome = gesture?.release(pointer)
    if (outcome === 'goes on') return
    this.cancel()
    this.lingering.value = outcome ? gesture : undefined
    void outcome?.finally(() => requestAnimationFrame(() => (this.lingering.value = undefined)))
  }
}
