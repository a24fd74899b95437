import { screen } from 'electron'
import type { Display } from 'electron'
import { Presenter } from '@main/campaign/display/presenter'
import { CELL_INCHES, DIAGONAL_INCHES } from '@shared/display/settings'
import type { DisplayStatus, DisplaySettings } from '@shared/display/settings'
import { BLACK } from '@shared/display/view'
import { refuse } from '@shared/refusal'
import type { Shell } from '../core/shell'
import { loadMemory, newSettings } from './memory'
import type { Screen } from './placement'
import { PlayerWindow } from './player-window'
import { nameOf, otherScreens } from './screens'

/** What a screen is taken to be until it is measured. */
const USUAL_PIXELS_PER_INCH = 96

const diagonalPixels = ({ size }: Screen): number => Math.hypot(size.width, size.height)

/** Joins the player window to whichever campaign is open, and to the screens plugged in. */
export class PlayerDisplay {
  readonly memory = loadMemory()
  window: PlayerWindow | null = null
  /** There is one while both the window and a campaign are open. */
  presenter: Presenter | null = null
  showsRuler = false

  constructor(private readonly shell: Shell) {
    shell.session.on('opened', () => this.present())
    shell.session.on('closing', () => this.stopPresenting())
    screen.on('display-removed', (_event, { id }) => {
      if (this.window?.home?.id === id) this.window.unplug()
      this.update()
    })
    screen.on('display-added', () => {
      const found = this.window?.isUnplugged && this.usualScreen
      if (found) this.window?.place(found)
      this.update()
    })
    screen.on('display-metrics-changed', () => this.update())
  }

  get settings(): DisplaySettings {
    // A copy of a campaign has the same id, and perhaps other players.
    const { id, path } = this.shell.host.store
    return (this.memory.programmes[`${id} ${path}`] ??= newSettings())
  }

  /** Undefined until the screen that the window is on has been measured. */
  get diagonalInches(): number | undefined {
    return this.window ? this.memory.diagonals[this.window.screen.name] : undefined
  }

  get status(): DisplayStatus {
    const { window, presenter } = this
    const { showing, lastMap, extras, isBlack } = this.settings
    return {
      showing,
      lastMap,
      extras,
      isBlack,
      state: window ? (window.isUnplugged ? 'unplugged' : 'open') : 'closed',
      isFrozen: presenter?.isFrozen ?? false,
      screens: otherScreens(this.shell.window).map((each) => ({ id: each.id, name: nameOf(each) })),
      screenId: window?.home?.id ?? null,
      diagonalInches: this.diagonalInches ?? null,
      cellSize: this.memory.cellSize,
      showsRuler: this.showsRuler,
      frame: presenter?.frame ?? null,
      trouble: presenter?.trouble ?? null,
      uncut: presenter?.uncut ?? null,
    }
  }

  open(choice?: number | 'window'): void {
    if (choice === 'window') this.memory.screen = choice
    else if (choice !== undefined) {
      const chosen = otherScreens(this.shell.window).find(({ id }) => id === choice)
      this.memory.screen = nameOf(chosen ?? refuse('That screen is no longer plugged in.'))
    }
    this.window ??= this.newWindow()
    this.window.place(this.memory.screen === 'window' ? null : (this.usualScreen ?? null))
    if (!this.presenter) this.present()
  }

  /** Notes the size of the screen that the window is on, given what it was taken to be. */
  measure(diagonalFrom: (supposed: number) => number): void {
    const { screen } = this.window ?? refuse('Open the display first.')
    const inches = diagonalFrom(diagonalPixels(screen) / this.pixelsPerInch(screen))
    const { least, most } = DIAGONAL_INCHES
    if (inches < least || inches > most)
      refuse(`A screen must measure from ${least} to ${most} inches, corner to corner.`)
    this.memory.diagonals[screen.name] = inches
  }

  /** Tells both windows how things stand. */
  update(): void {
    if (this.presenter) this.presenter.publish()
    else this.tellGm()
  }

  private get usualScreen(): Display | undefined {
    const others = otherScreens(this.shell.window)
    return others.find((each) => nameOf(each) === this.memory.screen) ?? others[0]
  }

  private pixelsPerInch(screen: Screen): number {
    const inches = this.memory.diagonals[screen.name]
    return inches ? diagonalPixels(screen) / inches : USUAL_PIXELS_PER_INCH
  }

  private tellGm(): void {
    if (this.shell.session.current) this.shell.tell('display', this.status)
  }

  private newWindow(): PlayerWindow {
    const window = new PlayerWindow()
    window.on('loaded', () => window.send(this.presenter?.shown ?? BLACK))
    window.on('thumbnail', (copy) => this.shell.tell('displayThumbnail', copy))
    window.on('changed', () => this.update())
    window.on('key', (key) => {
      if (key === 'escape' && window.home) window.place(null)
      if (!this.presenter) return
      if (key === 'b') this.settings.isBlack = !this.settings.isBlack
      if (key === 'f') this.presenter.isFrozen = !this.presenter.isFrozen
      this.update()
    })
    window.on('closed', () => {
      this.window = null
      this.stopPresenting()
    })
    return window
  }

  private present(): void {
    const { window, shell, memory } = this
    if (!window) return
    this.presenter = new Presenter(shell.host.campaign.dispatcher, this.settings, {
      glass: () => ({
        ...window.size,
        trueScale: this.pixelsPerInch(window.screen) * CELL_INCHES[memory.cellSize],
      }),
      ruler: () => (this.showsRuler ? this.pixelsPerInch(window.screen) : null),
      send: (changes) => {
        if (Object.keys(changes).length > 0) window.send(changes)
        this.tellGm()
      },
    })
    this.presenter.refresh()
  }

  private stopPresenting(): void {
    const { presenter } = this
    this.presenter = null
    this.showsRuler = false
    presenter?.close()
  }
}
