import { nativeTheme, screen } from 'electron'
import type { BrowserWindow } from 'electron'
import icon from '../../../build/icon.png?asset'
import type { Shell } from './core/shell'
import { openWindow, preloadOf } from './core/windows'

/** On a small laptop, or after a large monitor, the command bar would be off the screen. */
function isTooBig(window: BrowserWindow): boolean {
  const bounds = window.getBounds()
  const { workArea } = screen.getDisplayMatching(bounds)
  return bounds.width > workArea.width || bounds.height > workArea.height
}

/** Quitting closes the window too, so this covers both. */
function saveBeforeClosing(window: BrowserWindow, shell: Shell): void {
  window.on('close', (event) => {
    if (!shell.session.current) return
    event.preventDefault()
    void shell.session.afterFlush(() => {
      shell.session.release()
      if (!window.isDestroyed()) window.close()
    })
  })
  // Windows shuts down without closing or quitting anything.
  window.on('query-session-end', () => void shell.session.afterFlush(() => undefined))
  window.on('session-end', () => shell.shutDown())
}

export function openGmWindow(shell: Shell): BrowserWindow {
  const { width, height, isMaximised } = shell.settings.window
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
  window.webContents.on('did-navigate', () => shell.session.current?.unwatchAll())
  saveBeforeClosing(window, shell)
  window.on('close', () => {
    const size = window.isMaximized() ? shell.settings.window : window.getContentBounds()
    shell.settings.window = {
      width: size.width,
      height: size.height,
      isMaximised: window.isMaximized(),
    }
  })
  return window
}
