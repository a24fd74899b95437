import { join } from 'node:path'
import { app, BrowserWindow, shell } from 'electron'
import type { BrowserWindowConstructorOptions } from 'electron'
import { pageOf } from './protocol'
import type { Host } from './protocol'

export const preloadOf = (name: string): string =>
  join(app.getAppPath(), 'out', 'preload', `${name}.cjs`)

/** A link in a note opens in the GM's browser, and only if it is a web address. */
function openElsewhere(address: string): void {
  const url = URL.parse(address)
  if (url?.protocol === 'https:' || url?.protocol === 'http:') void shell.openExternal(url.href)
}

/** Every window is made here, so that none can be made less safely. */
export function openWindow(host: Host, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      webSecurity: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    },
  })
  window.webContents.on('will-navigate', (event) => event.preventDefault())
  window.webContents.setWindowOpenHandler(({ url }) => {
    if (host === 'gm') openElsewhere(url)
    return { action: 'deny' }
  })
  void window.loadURL(pageOf(host))
  return window
}
