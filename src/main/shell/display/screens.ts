import { screen } from 'electron'
import type { BrowserWindow, Display } from 'electron'
import { systemOf } from '@shared/system'
import { screenOf } from './placement'

export const nameOf = (display: Display): string => screenOf(display).name

/** Those that the display can be sent to: all but the one that the GM's window is on. */
export function otherScreens(gmWindow: BrowserWindow | null): Display[] {
  if (!systemOf(process).knowsWindowPlaces) return []
  const own =
    gmWindow?.isDestroyed() === false
      ? screen.getDisplayMatching(gmWindow.getBounds())
      : screen.getPrimaryDisplay()
  return screen.getAllDisplays().filter(({ id }) => id !== own.id)
}
