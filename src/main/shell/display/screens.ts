import { screen } from 'electron'
import type { BrowserWindow, Display } from 'electron'

/** A screen's id can change when it is plugged in again, so it is remembered by this. */
export const nameOf = ({ label, id }: Display): string => label || `Screen ${id}`

export const diagonalPixels = ({ size }: Display): number => Math.hypot(size.width, size.height)

/** Every screen but the one that the GM's window is on. */
export function otherScreens(gmWindow: BrowserWindow | null): Display[] {
  const own =
    gmWindow?.isDestroyed() === false
      ? screen.getDisplayMatching(gmWindow.getBounds())
      : screen.getPrimaryDisplay()
  return screen.getAllDisplays().filter(({ id }) => id !== own.id)
}
