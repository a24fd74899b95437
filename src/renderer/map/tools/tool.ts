/** A tool turns a press into a gesture. A gesture previews, and sends one command at its end. */
import type { Point } from '@shared/geometry/grid'
import type { Scene } from '@shared/map/scene'
import type { Viewport } from '../../canvas/camera'
import type { Images } from '../../canvas/images'
import type { MapStore } from '../../stores/map-store'

/** The mouse, or the keyboard's cursor. */
export interface Pointer {
  at: Point
  /** The same place on the screen, where it stays put as the map pans. */
  pixel: Point
  /** How near it must be to a thing to touch it, in cells. */
  reach: number
  shift: boolean
  /** Alt: off the grid, and free of the rules. */
  isFree: boolean
  isKeyboard: boolean
}

export interface Gesture {
  move?(pointer: Pointer): void
  /** A gesture of several clicks goes on. A promise keeps the preview up until it settles. */
  release(pointer: Pointer): 'goes on' | Promise<unknown> | void
  paint?(pen: CanvasRenderingContext2D, viewport: Viewport): void
  /** What it has measured so far, in words. */
  readout?(): string
}

/** What there is to look at. */
export interface MapContext {
  map: MapStore
  scene: Scene
}

/** What a tool works with. */
export interface ToolContext extends MapContext {
  images: Images
  /** Lets the map follow the pointer. */
  pan(): void
}

export type Tool = (context: ToolContext, pointer: Pointer) => Gesture | undefined
