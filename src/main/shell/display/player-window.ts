import { EventEmitter } from 'node:events'
import { powerSaveBlocker, screen } from 'electron'
import type { BrowserWindow, Display, Size } from 'electron'
import type { PlayerView } from '@shared/display/view'
import { packChanges } from '@shared/display/wire'
import { systemOf } from '@shared/system'
import { openWindow, preloadOf } from '../core/windows'
import { moveTo, screenOf, screenOfSize, setFullScreen, WINDOWED } from './placement'
import type { Screen } from './placement'
import { Thumbnail } from './thumbnail'

const system = systemOf(process)

interface Events {
  /** Its page is ready, and blank. */
  loaded: []
  /** Its size, its screen or whether that is plugged in. */
  changed: []
  key: [key: string]
  thumbnail: [dataUrl: string]
  closed: []
}

/** The second window. It is black until told otherwise, and keeps its screen awake. */
export class PlayerWindow extends EventEmitter<Events> {
  /** The screen that it fills, if it fills one. */
  home: Display | null = null
  isUnplugged = false
  readonly thumbnail: Thumbnail
  private readonly window: BrowserWindow
  /** Asked of the page where the system does not say where the window is. */
  private screenSize?: Size

  constructor() {
    super()
    const window = (this.window = openWindow('player', {
      ...WINDOWED,
      minWidth: 320,
      minHeight: 180,
      useContentSize: true,
      show: false,
      autoHideMenuBar: true,
      fullscreenable: !system.needsSimpleFullScreen,
      backgroundColor: '#000000',
      webPreferences: { preload: preloadOf('player'), backgroundThrottling: false },
    }))
    this.thumbnail = new Thumbnail(window.webContents, (copy) => this.emit('thumbnail', copy))
    const sleepBlocker = powerSaveBlocker.start('prevent-display-sleep')
    const changed = (): void => void this.noteChange()

    // Linux has no `moved`, and Wayland no `move` either, so the GM's turning away stands in.
    window.on('resize', changed).on('move', changed).on('blur', changed)
    window.on('enter-full-screen', () => this.settle(this.home ?? this.display))
    window.on('leave-full-screen', () => this.isUnplugged || this.settle(null))
    window.on('closed', () => {
      this.thumbnail.stop()
      powerSaveBlocker.stop(sleepBlocker)
      this.emit('closed')
    })
    window.webContents.on('did-finish-load', () => this.emit('loaded'))
    if (!system.knowsWindowPlaces) window.webContents.on('did-finish-load', changed)
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') setImmediate(() => window.isDestroyed() || window.reload())
    })
    window.webContents.on('before-input-event', (_event, { type, key, modifiers }) => {
      const isPlain = modifiers.every((modifier) => modifier.endsWith('lock'))
      if (type === 'keyDown' && isPlain) this.emit('key', key.toLowerCase())
    })
  }

  /** The screen that it is on, as that is now. */
  get display(): Display {
    const home = screen.getAllDisplays().find(({ id }) => id === this.home?.id)
    return home ?? screen.getDisplayMatching(this.window.getBounds())
  }

  get screen(): Screen {
    const { screenSize } = this
    return screenSize ? screenOfSize(screenSize, screen.getAllDisplays()) : screenOf(this.display)
  }

  get size(): { width: number; height: number } {
    const { width, height } = this.window.getContentBounds()
    return { width, height }
  }

  /** Fills a screen, or with none is an ordinary window. The GM's window keeps the keyboard. */
  place(display: Display | null): void {
    this.isUnplugged = false
    moveTo(this.window, display, system)
    this.settle(display)
    if (display) setFullScreen(this.window, true, system)
  }

  /** The system would otherwise move it to the GM's own screen, and cover that. */
  unplug(): void {
    this.isUnplugged = true
    setFullScreen(this.window, false, system)
    this.window.hide()
    this.emit('changed')
  }

  send(changes: Partial<PlayerView>): void {
    if (this.window.isDestroyed()) return
    this.window.webContents.send('player:view', packChanges(changes))
    this.thumbnail.refresh()
  }

  close(): void {
    this.window.destroy()
  }

  private async noteChange(): Promise<void> {
    if (!system.knowsWindowPlaces && !this.window.isDestroyed()) {
      const size = '({ width: screen.width, height: screen.height })'
      this.screenSize = await this.window.webContents.executeJavaScript(size).catch(() => undefined)
    }
    if (!this.window.isDestroyed()) this.emit('changed')
  }

  private settle(home: Display | null): void {
    this.home = home
    this.emit('changed')
  }
}
