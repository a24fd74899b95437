import { nativeTheme, screen } from 'electron'
import type { BrowserWindow } from 'electron'
import icon from '../../../build/icon.png?asset'
import type { Desk } from './desk'
import { openWindow, preloadOf } from './windows'

/** On a small laptop, or after a large monitor, the command bar would be off the screen. */
function isTooBig(window: BrowserWindow): boolean {
  const bounds = window.getBounds()
  const { workArea } = screen.getDisplayMatching(bounds)
  return bounds.width > workArea.width || bounds.height > workArea.height
}

export function openGmWindow(desk: Desk): BrowserWindow {
  const { width, height, isMaximised } = desk.settings.window
  const window = openWindow('gm', {
    width,
    height,
    useContentSize: true,
    minWidth: 1100,
    minHeight: 640,
    title: 'Bothy',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1915' : '#f3ecdd',
    webPreferences: { preload: preloadOf('gm') },
  })
  if (isMaximised || isTooBig(window)) window.maximize()

  // Everything is on disk before it shows, so a crashed page has only to be loaded again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(() => window.isDestroyed() || window.reload())
  })
  window.on('close', () => {
    const size = window.isMaximized() ? desk.settings.window : window.getContentBounds()
    desk.settings.window = {
      width: size.width,
      height: size.height,
      isMaximised: window.isMaximized(),
    }
  })
  return window
}
