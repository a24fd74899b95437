import { isDeepStrictEqual } from 'node:util'
import { meet } from '@main/rules/core/audience'
import { present } from '@main/rules/core/table'
import { FITTED, reframed, shotOf } from '@shared/display/framing'
import type { Extent, Framing, ScreenSize, Reframing } from '@shared/display/framing'
import { isMap, mapIdOf } from '@shared/display/settings'
import type { Frame, DisplaySettings, Showing } from '@shared/display/settings'
import { BLACK } from '@shared/display/view'
import type { PlayerView } from '@shared/display/view'
import type { Point } from '@shared/geometry/grid'
import type { Picture } from '@shared/map/pictures'
import { messageOf, refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import type { Dispatcher } from '../core/dispatcher'
import { Watches } from '../core/watches'
import { giveHandout, handouts } from '../paper/handouts'
import { overlaysOf } from '../audience/overlays'
import { publicReach } from '../audience/reach'
import type { Mover } from '../audience/reach'
import { stagingOf } from '../audience/stage'
import type { Staging } from '../audience/stage'
import { Follower } from './follower'

/** The player window, as a presenter needs it. */
export interface Outlet {
  glass(): ScreenSize
  /** The pixels to an inch of the ruler, while one is up. */
  ruler(): number | null
  /** Called after every change, with the parts that differ from what was last sent. */
  send(changes: Partial<PlayerView>): void
}

const NOTHING: Staging = { stage: BLACK.stage }

/** Follows a campaign, and sends the players what its settings say that they see. */
export class Presenter {
  /** What the players have now. They may fetch nothing that it does not name. */
  shown = BLACK
  trouble: string | null = null
  uncut: Picture | null = null
  private staging = NOTHING
  private overlays = BLACK.overlays
  private mover: Mover = {}
  private reach = BLACK.reach
  private frozen: PlayerView | null = null
  private spots = 0
  private readonly followers = new Map<string, Follower>()
  private readonly watches: Watches<'view'>

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly settings: DisplaySettings,
    private readonly outlet: Outlet,
  ) {
    this.watches = new Watches(dispatcher, () => this.publish())
  }

  get isFrozen(): boolean {
    return this.frozen !== null
  }

  set isFrozen(isFrozen: boolean) {
    this.frozen = isFrozen ? (this.frozen ?? this.live) : null
  }

  get frame(): Frame | null {
    const { showing } = this.settings
    const { extent } = this
    if (!extent || !isMap(showing)) return null
    const { box } = shotOf(this.framing, extent, this.outlet.glass())
    return { ...this.framing, mapId: mapIdOf(showing), grid: extent.grid, box }
  }

  /** Call after changing the settings. */
  refresh(): void {
    this.watch()
    this.publish()
  }

  /** The log notes the first showing of a handout, or of someone who is here. */
  show(showing: Showing): void {
    const { settings } = this
    const { lastMap, framings } = settings
    if (showing.kind === 'handout') {
      this.dispatcher.transact('Give a handout', (table) => {
        const handout = table.records.get(handouts, showing.id)
        if (handout.givenAt === null) giveHandout(table, handout)
      })
      // The log says that they have it, so they must.
      settings.isBlack = this.isFrozen = false
    }
    if (showing.kind === 'portrait') {
      this.dispatcher.transact('Show a portrait', (table) =>
        meet(
          table,
          present(table).filter(({ id }) => id === showing.id),
        ),
      )
    }
    settings.showing = showing
    if (isMap(showing)) settings.lastMap = showing
    this.watch()

    // A table with miniatures on it wants every battlemap at true size.
    const wasTrueSize = lastMap !== null && framings[mapIdOf(lastMap)]?.zoom === 'true'
    const isNew = showing.kind === 'scene' && !(showing.id in framings)
    if (wasTrueSize && isNew && this.frame) this.reframe({ zoom: 'true' })
    else this.publish()
  }

  reframe(change: Reframing): void {
    const { showing, framings } = this.settings
    const { extent } = this
    if (!extent || !isMap(showing)) refuse('The players are not looking at a map.')
    if (change.zoom === 'fit') this.follower?.fit()
    framings[mapIdOf(showing)] = reframed(this.framing, change, extent, this.outlet.glass())
    this.publish()
  }

  /** Follows whoever the GM has in hand. A drag works out only their reach afresh. */
  trace(mover: Mover): void {
    const isSame = mover.id === this.mover.id
    this.mover = mover
    if (isSame) this.lookAtReach(this.dispatcher.draft())
    else this.watch()
    this.publish()
  }

  /** The window marks the spot for a moment. */
  point(at: Point): void {
    if (!this.settings.isBlack) this.publish({ ...at, serial: ++this.spots })
  }

  publish(spot: PlayerView['spot'] = null): void {
    const [before, view] = [this.shown, { ...this.wanted, spot }]
    const parts = Object.keys(view) as (keyof PlayerView)[]
    const changed = parts.filter((part) => !isDeepStrictEqual(view[part], before[part]))
    this.shown = view
    this.outlet.send(Object.fromEntries(changed.map((part) => [part, view[part]])))
  }

  close(): void {
    this.watches.close()
    this.outlet.send((this.shown = BLACK))
  }

  private get framing(): Framing {
    const { showing, framings } = this.settings
    return (isMap(showing) && framings[mapIdOf(showing)]) || FITTED
  }

  private get follower(): Follower | undefined {
    const { exploration } = this.staging
    return exploration && this.followers.get(exploration.key)
  }

  private get extent(): Extent | undefined {
    const { extent } = this.staging
    return extent && { ...extent, known: this.follower?.box ?? extent.known }
  }

  private get live(): PlayerView {
    if (this.trouble || this.uncut) return BLACK
    const { extent } = this
    const { stage, figures = [] } = this.staging
    const shot = extent ? shotOf(this.framing, extent, this.outlet.glass()) : null
    return { stage, figures, reach: this.reach, shot, overlays: this.overlays, spot: null }
  }

  private get wanted(): PlayerView {
    const pixelsPerInch = this.outlet.ruler()
    if (pixelsPerInch) return { ...BLACK, stage: { kind: 'ruler', pixelsPerInch } }
    return this.settings.isBlack ? BLACK : (this.frozen ?? this.live)
  }

  private watch(): void {
    this.watches.add('view', (table) => this.look(table))
  }

  private follow(): void {
    const { extent, follower } = this
    const { exploration } = this.staging
    if (!extent || !exploration) return
    const fitted = shotOf({ ...this.framing, zoom: 'fit' }, extent, this.outlet.glass())
    if (follower) follower.follow(exploration, fitted.box)
    else this.followers.set(exploration.key, new Follower(exploration))
  }

  private lookAtReach(table: CampaignTable): void {
    const isWanted = this.settings.extras.includes('reach')
    this.reach = isWanted ? publicReach(table, this.staging, this.mover) : null
  }

  private look(table: CampaignTable): void {
    try {
      const { stage } = (this.staging = stagingOf(table, this.settings.showing))
      this.follow()
      const picture = 'picture' in stage ? stage.picture : null
      this.lookAtReach(table)
      this.overlays = overlaysOf(table, this.settings.extras)
      this.uncut = picture && !this.dispatcher.store.pictures.isCut(picture.hash) ? picture : null
      this.trouble = null
    } catch (error) {
      this.staging = NOTHING
      this.uncut = null
      this.trouble = messageOf(error)
    }
  }
}
