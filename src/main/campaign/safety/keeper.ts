import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { dayOf } from '@main/rules/core/calendar/calendar'
import { party } from '@main/rules/core/table'
import { rebuild, restorePoints } from '@main/storage/backups/restore'
import { backupsOn, namesIn, shelfFor, stemFor } from '@main/storage/backups/shelf'
import type { Backup, BackupNote } from '@main/storage/backups/shelf'
import { incoming } from '@main/storage/backups/take'
import type { shelve } from '@main/storage/backups/take'
import { dropTrail, extendTrail, movesOn, trailOf } from '@main/storage/backups/trail'
import type { Store } from '@main/storage/store'
import { refuse } from '@shared/refusal'
import type { Campaign } from '../campaign'

/** `shelve`, done somewhere that does not hold up play. */
export type Shelver = (...order: Required<Parameters<typeof shelve>>) => Promise<unknown>

const LAST_ACTION = 'The last action'

/** One backup at a time, whichever campaign it is of. */
let queue: Promise<unknown> = Promise.resolve()

/** Keeps an open campaign's backups, and the trail from the latest to the present. */
export class Keeper {
  private readonly store: Store
  private readonly shelf: string
  private readonly openedAt: string
  /** The stems whose trails are being laid: the latest backup's, and that of one not yet verified. */
  private stems?: string[]
  private hasMoved = false
  private lastNote: BackupNote

  constructor(
    private readonly campaign: Campaign,
    private readonly folder: string,
    private readonly shelver: Shelver,
  ) {
    this.store = campaign.dispatcher.store
    this.shelf = shelfFor(folder, this.store.id)
    this.openedAt = this.store.history.position
    this.lastNote = { path: this.store.path, reason: LAST_ACTION }
    this.store.takeMoves()
  }

  /** False until the first backup of a campaign that is new, or was last played elsewhere. */
  get hasTrail(): boolean {
    return this.trails.length > 0
  }

  get isBackedUp(): boolean {
    this.catchUp()
    return this.hasTrail && !this.hasMoved
  }

  /** Lays on the trail what has been stored since this was last called. */
  catchUp(): void {
    const moves = this.store.takeMoves()
    if (moves.length === 0) return
    const { trails } = this
    this.hasMoved = true
    try {
      for (const stem of trails) extendTrail(stem, { ...this.present(), moves })
    } catch (error) {
      // With a gap in it, the rest would lead somewhere else.
      this.stems = []
      throw error
    }
  }

  backUp(reason: string): Promise<void> {
    const taken = queue.then(() => this.take(reason))
    queue = taken.catch(() => undefined)
    return taken
  }

  /** Holds everything up until it is done. */
  backUpNow(reason: string): void {
    this.store.backUpNow(this.noteFor(reason), this.folder)
  }

  /** Writes out the campaign as it was played here, without reading its file. */
  async rescue(path: string): Promise<void> {
    await queue
    this.catchUp()
    const [latest] = restorePoints(this.backups)
    rebuild(latest ?? refuse('There is no backup of your version.'), path, { isOffshoot: true })
  }

  private get backups(): Backup[] {
    return backupsOn(this.shelf).filter(({ path }) => path === this.store.path)
  }

  /** Last time's trail is carried on if it ends where this opening began. */
  private get trails(): string[] {
    if (this.stems) return this.stems
    const [latest] = this.backups
    const trail = latest ? trailOf(latest.stem) : []
    this.hasMoved = movesOn(trail).length > 0
    return (this.stems = latest && trail.at(-1)?.position === this.openedAt ? [latest.stem] : [])
  }

  private get isOverwritten(): boolean {
    return this.store.disturbance()?.remedy === 'rescue'
  }

  private noteFor(reason: string): BackupNote {
    const table = this.campaign.dispatcher.draft()

    return {
      path: this.store.path,
      reason,
      name: this.campaign.request('campaign.name'),
      gameDate: table.calendar.label(dayOf(table.now)),
      party: party(table).map(({ name }) => name),
    }
  }

  private present(): { note: BackupNote; position: string; takenAt: number } {
    const takenAt = Date.now()
    if (this.isOverwritten) return { note: this.lastNote, position: '', takenAt }
    this.lastNote = this.noteFor(LAST_ACTION)
    return { note: this.lastNote, position: this.store.history.position, takenAt }
  }

  private async take(reason: string): Promise<void> {
    // Whatever a backup cut short by quitting left behind.
    for (const name of namesIn(this.folder).filter((each) => each.includes('.incoming'))) {
      rmSync(join(this.folder, name), { force: true })
    }
    const copy = incoming(this.folder)
    await this.store.copyGradually(copy)
    if (this.isOverwritten) throw this.store.disturbance()

    // The copy is of this very moment, so its trail starts before anything else can happen.
    this.catchUp()
    const [older, start] = [this.trails, this.present()]
    const stem = stemFor(this.shelf, start.takenAt)
    extendTrail(stem, { ...start, moves: [] })
    this.stems = [...older, stem]
    this.hasMoved = false
    try {
      await this.shelver(copy, { ...start.note, reason }, this.folder, start.takenAt)
      this.abandon(older)
    } catch (error) {
      this.hasMoved = true
      this.abandon([stem])
      throw error
    }
  }

  private abandon(stems: string[]): void {
    this.stems = this.trails.filter((stem) => !stems.includes(stem))
    stems.forEach(dropTrail)
  }
}
