import { shallowRef } from 'vue'
import type { Point } from '@shared/geometry/grid'
import { ARROWS } from '../canvas/camera'
import type { Camera } from '../canvas/camera'
import { JUMPS, placeInView, stepped } from './cursor'
import { TOOLS } from './tools'
import { swing } from './tools/select'
import type { ToolContext, Gesture, Pointer } from './tools/tool'
import { doorAt } from './tools/hit-test'

const REACH_PIXELS = 9
/** From the middle of a cell to just beyond its sides. */
const CURSOR_REACH = 0.55
/** As far as a door at the cell's corner. */
const DOOR_REACH = 0.8

/** Works the tool in hand. The mouse and the keyboard's cursor press, move and release alike. */
export class ToolController {
  readonly gesture = shallowRef<Gesture>()
  /** A finished gesture, still shown while its command is on its way. */
  readonly lingering = shallowRef<Gesture>()
  readonly pointer = shallowRef<Pointer>()

  constructor(
    private readonly camera: Camera,
    private readonly context: () => Omit<ToolContext, 'pan'>,
  ) {}

  onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return
    const surface = event.currentTarget as HTMLElement
    surface.setPointerCapture(event.pointerId)
    surface.focus({ focusVisible: false })
    this.press(this.fromMouse(event), () => this.camera.drag(event))
  }

  onPointerMove(event: PointerEvent): void {
    this.move(this.fromMouse(event))
  }

  onPointerUp(event: PointerEvent): void {
    if (event.button === 0) this.release(this.fromMouse(event))
  }

  /** Returns whether the key was one of the map's. */
  onKey(event: KeyboardEvent): boolean {
    const { key } = event
    const arrow = ARROWS[key]
    const pointer = this.fromKeys(event, this.cursor)
    const [scope, jump] = [this.context(), JUMPS[key]]
    if (arrow && !event.shiftKey) this.goTo(event, stepped(scope, this.cursor, arrow))
    else if (jump) this.goTo(event, jump(scope, this.cursor))
    else if (!this.pointer.value?.isKeyboard) return false
    else if (key === ' ' && this.gesture.value) this.release(pointer)
    else if (key === ' ') this.press(pointer)
    else if (key === 'Enter') this.click(pointer)
    else return false
    return true
  }

  /** Opens or shuts the door by the keyboard's cursor. Returns whether there was one. */
  swingDoor(): boolean {
    const pointer = this.pointer.value
    if (!pointer?.isKeyboard) return false
    const door = doorAt(this.context(), { at: pointer.at, reach: DOOR_REACH })
    if (door) void swing(this.context().scene.id, door)
    return door !== undefined
  }

  showCursor(): void {
    this.pointer.value = this.fromKeys({}, this.cursor)
  }

  /** Takes the keyboard's cursor to a place, if it is on show and not in the middle of something. */
  follow(at: Point): void {
    if (this.pointer.value?.isKeyboard && !this.gesture.value)
      this.pointer.value = this.fromKeys({}, at)
  }

  /** Returns whether there was anything to drop. */
  cancel(): boolean {
    const wasBusy = this.gesture.value !== undefined
    this.gesture.value = undefined
    return wasBusy
  }

  /** Where the keyboard's cursor is, or would first appear. */
  private get cursor(): Point {
    const pointer = this.pointer.value
    return placeInView(this.context(), this.camera, pointer?.isKeyboard ? pointer.at : undefined)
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
    }
  }

  private fromKeys(
    { shiftKey = false, altKey = false, ctrlKey = false }: Partial<KeyboardEvent>,
    at: Point,
  ): Pointer {
    const pixel = this.camera.toScreen(at)
    return {
      at,
      pixel,
      reach: CURSOR_REACH,
      shift: shiftKey,
      isFree: altKey || ctrlKey,
      isKeyboard: true,
    }
  }

  private click(pointer: Pointer): void {
    this.press(pointer)
    this.release(pointer)
  }

  private press(pointer: Pointer, pan = (): void => undefined): void {
    const context = { ...this.context(), pan }
    this.pointer.value = pointer
    this.gesture.value ??= TOOLS[context.map.tool](context, pointer)
  }

  private move(pointer: Pointer): void {
    this.pointer.value = pointer
    this.gesture.value?.move?.(pointer)
  }

  private release(pointer: Pointer): void {
    const gesture = this.gesture.value
    const outcome = gesture?.release(pointer)
    if (outcome === 'goes on') return
    this.gesture.value = undefined
    this.lingering.value = outcome ? gesture : undefined
    void outcome?.finally(() => requestAnimationFrame(() => (this.lingering.value = undefined)))
  }
}
