import { shallowRef, watch } from 'vue'
import type { Ref, ShallowRef } from 'vue'
import type { Point } from '@shared/geometry/grid'
import { middleOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'

/** What a painter is asked for: a part of the world, at so many pixels to one of its units. */
export interface Viewport {
  box: Box
  scale: number
  /** Device pixels to a pixel. */
  density: number
}

export interface Pose extends Point {
  scale: number
}

/** On whole device pixels, so that a pan can reuse what is already drawn. */
export function viewportOn(box: Box, scale: number): Viewport {
  const density = window.devicePixelRatio
  const snapped = (at: number): number => Math.round(at * scale * density) / (scale * density)
  return { box: { ...box, x: snapped(box.x), y: snapped(box.y) }, scale, density }
}

const KEY_ZOOM = 1.25
const KEY_PAN_PIXELS = 80
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** A mouse wheel clicks round in whole notches; a trackpad glides. */
function isNotch(event: WheelEvent): boolean {
  const { wheelDeltaY = 0 } = event as { wheelDeltaY?: number }
  return event.deltaX === 0 && wheelDeltaY !== 0 && wheelDeltaY % 120 === 0
}

/** Pans and zooms an element's view of a world. Its pose is the point in the middle. */
export class Camera {
  readonly pose: ShallowRef<Pose> = shallowRef({ x: 0, y: 0, scale: 48 })
  readonly size = shallowRef({ width: 0, height: 0 })

  /** Listens to the element's wheel, and to drags with the middle or right button. */
  constructor(
    private readonly element: Readonly<Ref<HTMLElement | null>>,
    private readonly scales = { least: 1, most: 400 },
  ) {
    watch(element, (target, _before, onCleanup) => target && onCleanup(this.attach(target)), {
      flush: 'sync',
      immediate: true,
    })
  }

  get viewport(): Viewport {
    const { x, y, scale } = this.pose.value
    const [width, height] = [this.size.value.width / scale, this.size.value.height / scale]
    return viewportOn({ x: x - width / 2, y: y - height / 2, width, height }, scale)
  }

  toWorld({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = this.element.value?.getBoundingClientRect() ?? {}
    const { box, scale } = this.viewport
    return { x: box.x + (clientX - left) / scale, y: box.y + (clientY - top) / scale }
  }

  /** In pixels from the element's top left corner. */
  toScreen({ x, y }: Point): Point {
    const { box, scale } = this.viewport
    return { x: (x - box.x) * scale, y: (y - box.y) * scale }
  }

  /** In pixels from the window's top left corner. */
  toWindow(point: Point): Point {
    const { left = 0, top = 0 } = this.element.value?.getBoundingClientRect() ?? {}
    const { x, y } = this.toScreen(point)
    return { x: left + x, y: top + y }
  }

  pan(pixelsRight: number, pixelsDown: number): void {
    const { x, y, scale } = this.pose.value
    this.pose.value = { x: x + pixelsRight / scale, y: y + pixelsDown / scale, scale }
  }

  /** The point that it zooms about stays where it is on the screen. */
  zoom(factor: number, about: Point = this.pose.value): void {
    const { x, y, scale: before } = this.pose.value
    const scale = this.allowed(before * factor)
    const kept = before / scale
    this.pose.value = {
      x: about.x + (x - about.x) * kept,
      y: about.y + (y - about.y) * kept,
      scale,
    }
  }

  /** Shows all of a box, no larger than `most` pixels to a unit. */
  fit(box: Box, most = Infinity): void {
    const { width, height } = this.size.value
    const scale = this.allowed(Math.min(most, width / box.width, height / box.height))
    this.pose.value = { ...middleOf(box), scale }
  }

  /** Pans no further than it must to bring a point well into view. */
  bringIntoView(point: Point, marginPixels = 64): void {
    const { x, y } = this.toScreen(point)
    const beyond = (at: number, length: number): number =>
      Math.min(0, at - marginPixels) + Math.max(0, at - length + marginPixels)
    this.pan(beyond(x, this.size.value.width), beyond(y, this.size.value.height))
  }

  /** The arrows pan, and + and − zoom. Returns whether the key was one of those. */
  press(event: KeyboardEvent, about?: Point): boolean {
    const arrow = ARROWS[event.key]
    if (event.ctrlKey || event.metaKey) return false
    if (arrow) this.pan(arrow.x * KEY_PAN_PIXELS, arrow.y * KEY_PAN_PIXELS)
    else if (event.key === '+' || event.key === '=') this.zoom(KEY_ZOOM, about)
    else if (event.key === '-') this.zoom(1 / KEY_ZOOM, about)
    else return false
    event.preventDefault()
    return true
  }

  /** The world follows the pointer from this press until it is let go. */
  drag(press: PointerEvent): void {
    const done = new AbortController()
    const { signal } = done
    let last = press
    const follow = (event: PointerEvent): void => {
      this.pan(last.clientX - event.clientX, last.clientY - event.clientY)
      last = event
    }
    window.addEventListener('pointermove', follow, { signal })
    window.addEventListener('pointerup', () => done.abort(), { signal })
    window.addEventListener('pointercancel', () => done.abort(), { signal })
  }

  private allowed(scale: number): number {
    return Math.max(this.scales.least, Math.min(this.scales.most, scale))
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault()
    // A pinch arrives as a wheel with Ctrl held.
    if (isNotch(event)) this.zoom(KEY_ZOOM ** -Math.sign(event.deltaY), this.toWorld(event))
    else if (event.ctrlKey) this.zoom(Math.exp(-event.deltaY / 100), this.toWorld(event))
    else this.pan(event.deltaX, event.deltaY)
  }

  private attach(target: HTMLElement): () => void {
    const done = new AbortController()
    const { signal } = done
    let middle = 0
    const observer = new ResizeObserver(() => {
      const { top, height } = target.getBoundingClientRect()
      // When a strip above or below it grows, the world holds still under the pointer.
      if (target.clientWidth === this.size.value.width) this.pan(0, top + height / 2 - middle)
      middle = top + height / 2
      this.size.value = { width: target.clientWidth, height: target.clientHeight }
    })
    observer.observe(target)
    target.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false })
    target.addEventListener('pointerdown', (event) => event.button > 0 && this.drag(event), {
      signal,
    })
    return () => (observer.disconnect(), done.abort())
  }
}
