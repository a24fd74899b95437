import { EventEmitter } from 'node:events'
import { powerSaveBlocker, screen } from 'electron'
import type { BrowserWindow, Display } from 'electron'
import type { PlayerView } from '@shared/display/view'
import { openWindow, preloadOf } from '../core/windows'

const WINDOWED = { width: 960, height: 540 }

interface Events {
  /** Its page is ready, and blank. */
  loaded: []
  /** Its size, its screen or whether that is plugged in. */
  changed: []
  key: [key: string]
  closed: []
}

/** The second window. It is black until told otherwise, and keeps its screen awake. */
export class PlayerWindow extends EventEmitter<Events> {
  /** The screen that it fills, if it fills one. */
  home: Display | null = null
  isUnplugged = false
  private readonly window: BrowserWindow

  constructor() {
    super()
    const window = (this.window = openWindow('player', {
      ...WINDOWED,
      minWidth: 320,
      minHeight: 180,
      useContentSize: true,
      show: false,
      autoHideMenuBar: true,
      backgroundColor: '#000000',
      webPreferences: { preload: preloadOf('player'), backgroundThrottling: false },
    }))
    const vigil = powerSaveBlocker.start('prevent-display-sleep')
    const changed = (): void => void this.emit('changed')

    window.on('resize', changed).on('moved', changed)
    window.on('enter-full-screen', () => this.settle(this.home ?? this.display))
    window.on('leave-full-screen', () => this.isUnplugged || this.settle(null))
    window.on('closed', () => {
      powerSaveBlocker.stop(vigil)
      this.emit('closed')
    })
    window.webContents.on('did-finish-load', () => this.emit('loaded'))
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

  get size(): { width: number; height: number } {
    const { width, height } = this.window.getContentBounds()
    return { width, height }
  }

  /** Fills a screen, or with none is an ordinary window. The GM's window keeps the keyboard. */
  place(display: Display | null): void {
    this.isUnplugged = false
    if (this.window.isFullScreen()) this.window.setFullScreen(false)
    if (display) this.window.setBounds(display.bounds)
    else this.window.setContentSize(WINDOWED.width, WINDOWED.height)
    this.window.showInactive()
    this.settle(display)
    if (display) this.window.setFullScreen(true)
  }

  /** The system would otherwise move it to the GM's own screen, and cover that. */
  unplug(): void {
    this.isUnplugged = true
    this.window.setFullScreen(false)
    this.window.hide()
    this.emit('changed')
  }

  send(changes: Partial<PlayerView>): void {
    if (!this.window.isDestroyed()) this.window.webContents.send('player:view', changes)
  }

  close(): void {
    this.window.destroy()
  }

  private settle(home: Display | null): void {
    this.home = home
    this.emit('changed')
  }
}
