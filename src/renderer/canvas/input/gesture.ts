/** A press becomes a gesture, which previews, and sends one command at its end. */
import type { Point } from '@shared/geometry/grid'
import type { Viewport } from '../camera'

/** The mouse, or the keyboard's cursor. */
export interface Pointer {
  at: Point
  /** The same place in the window, where it stays put as the map pans. */
  pixel: Point
  /** How near it must be to a thing to touch it, in cells. */
  reach: number
  shift: boolean
  /** Alt: off the grid, and free of the rules. */
  isFree: boolean
  isKeyboard: boolean
  /** Lets the map follow it until it is let go. */
  pan(): void
}

export interface Gesture {
  move?(pointer: Pointer): void
  /** A gesture of several clicks goes on. A promise keeps the preview up until it settles. */
  release(pointer: Pointer): 'goes on' | Promise<unknown> | void
  paint?(pen: CanvasRenderingContext2D, viewport: Viewport): void
  /** What it has measured so far, in words. */
  readout?(): string
}
