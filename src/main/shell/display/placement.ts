/** Putting a window on a screen, and telling which it is on, as each system allows. */
import type { BrowserWindow, Display, Size } from 'electron'
import type { System } from '@shared/system'

type Placeable = Pick<
  BrowserWindow,
  | 'setBounds'
  | 'setContentSize'
  | 'showInactive'
  | 'isFullScreen'
  | 'setFullScreen'
  | 'setSimpleFullScreen'
>

export const WINDOWED = { width: 960, height: 540 }

/** What true size rests on. */
export interface Screen {
  /** A screen's id can change when it is plugged in again, so it is remembered by this. */
  name: string
  size: Size
}

export const screenOf = ({ label, id, size }: Display): Screen => ({
  name: label || `Screen ${id}`,
  size,
})

/** Where a window's place is unknown, its page still knows the size of the screen that it is on. */
export function screenOfSize(size: Size, displays: Display[]): Screen {
  const names = displays
    .filter((each) => each.size.width === size.width && each.size.height === size.height)
    .map((each) => screenOf(each).name)
  return { name: names.sort().join(' or ') || `${size.width} × ${size.height}`, size }
}

export function setFullScreen(window: Placeable, isOn: boolean, system: System): void {
  if (system.needsSimpleFullScreen) window.setSimpleFullScreen(isOn)
  else if (isOn || window.isFullScreen()) window.setFullScreen(isOn)
}

/** Shows it on that screen, ready to fill it, or with none as an ordinary window. */
export function moveTo(window: Placeable, display: Display | null, system: System): void {
  setFullScreen(window, false, system)
  if (!display) window.setContentSize(WINDOWED.width, WINDOWED.height)
  else if (system.knowsWindowPlaces) window.setBounds(display.bounds)
  window.showInactive()
}
