import { existsSync, rmSync } from 'node:fs'
import type { Campaign } from '@main/campaign/campaign'
import { dayOf } from '@main/rules/core/calendar/calendar'
import { party } from '@main/rules/core/table'
import { dropChangeLog, extendChangeLog, readChangeLog } from '@main/storage/backups/change-log'
import { backupsIn, folderFor } from '@main/storage/backups/folder'
import type { Backup, BackupNote } from '@main/storage/backups/folder'
import { rebuild, restorePoints } from '@main/storage/backups/restore'
import type { RestorePoint } from '@main/storage/backups/restore'
import { addBackup, incomingPath } from '@main/storage/backups/take'
import type { Move } from '@main/storage/moves'
import type { Store } from '@main/storage/store'
import { refuse } from '@shared/refusal'

/** `verifyBackup`, perhaps done where it does not hold up play. */
export type Verifier = (backup: Backup) => void | Promise<void>

const LAST_ACTION = 'The last action'

/** One backup is copied or verified at a time, whichever campaign it is of. */
let queue: Promise<unknown> = Promise.resolve()

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work)
  queue = done.catch(() => undefined)
  return done
}

/** Sees that each action is in a backup, or in a backup's change log, before it is acknowledged. */
export class BackupManager {
  private readonly store: Store
  private readonly folder: string
  private readonly openedAt: string
  private logged?: Backup[]
  private note: BackupNote
  private hasChanged = false
  private isDamaged = false
  private hasFailed = false

  constructor(
    private readonly campaign: Campaign,
    root: string,
    private readonly verifier: Verifier,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.store = campaign.dispatcher.store
    this.folder = folderFor(root, this.store.id)
    this.openedAt = this.store.position
    this.note = { path: this.store.path, reason: LAST_ACTION }
    this.store.onCommit = (moves) => this.attempt(() => this.record(moves))
  }

  /** The backup that the campaign can be rebuilt from. None if it is new, or was played elsewhere. */
  get base(): Backup | undefined {
    return this.logs.at(-1)
  }

  get isBackedUp(): boolean {
    return this.base !== undefined && !this.hasChanged
  }

  /** Newest first, with those of the campaign's copies. */
  get points(): RestorePoint[] {
    return restorePoints(backupsIn(this.folder))
  }

  /** Play goes on meanwhile. */
  backUp(reason: string): Promise<void> {
    return inTurn(async () => {
      const copy = incomingPath(this.folder)
      try {
        await this.store.copyGradually(copy)
        if (this.isOverwritten) throw this.store.outsideChange()
        await this.verify(this.add(copy, reason))
      } finally {
        rmSync(copy, { force: true })
      }
    })
  }

  /** Holds everything up until the copy is made. */
  backUpNow(reason: string): void {
    const copy = incomingPath(this.folder)
    this.store.copyTo(copy)
    const backup = this.add(copy, reason)
    this.attempt(() => inTurn(() => this.verify(backup)))
  }

  /** Notes the game date and the party, for the list of backups. Too slow to do in an action. */
  describe(): void {
    if (!this.hasChanged || this.isOverwritten) return
    this.note = this.noteFor(LAST_ACTION)
    this.log([])
  }

  /** Does what nobody waits for. A failure is told once, and not again until a backup works. */
  attempt(work: () => unknown): void {
    Promise.try(work).catch((error: unknown) => {
      if (!this.hasFailed) this.onFailure(error)
      this.hasFailed = true
    })
  }

  async idle(): Promise<void> {
    await queue
  }

  /** Writes out the campaign as it was played here, without reading its file. */
  async rescue(path: string): Promise<void> {
    await this.idle()
    const [latest] = restorePoints(this.backups)
    rebuild(latest ?? refuse('There is no backup of your version.'), path)
  }

  private get backups(): Backup[] {
    return backupsIn(this.folder).filter(({ path }) => path === this.store.path)
  }

  /**
   * The backups whose change logs are being written: the latest, and the one before while that is
   * unverified. Last time's is carried on if it ends where this opening began.
   */
  private get logs(): Backup[] {
    if (this.logged) return this.logged
    const [latest] = this.backups
    const log = latest && readChangeLog(latest.basePath)
    this.hasChanged = Boolean(log?.moves.length)
    return (this.logged = latest && log?.openAt === this.openedAt ? [latest] : [])
  }

  private get isOverwritten(): boolean {
    return this.store.outsideChange()?.remedy === 'rescue'
  }

  private record(moves: Move[]): void {
    if (this.base) {
      this.hasChanged = true
      this.log(moves)
    } else if (!this.isDamaged) this.backUpNow('The first action')
  }

  private log(moves: Move[], backups = this.logs): void {
    const { position } = this.store
    const line = { moves, note: this.note, position, takenAt: Date.now() }
    try {
      for (const { basePath } of backups) extendChangeLog(basePath, line)
    } catch (error) {
      // With a gap in it, the rest would lead somewhere else.
      this.logged = []
      throw error
    }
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

  /** The copy must be of this very moment, for its change log starts here. */
  private add(copy: string, reason: string): Backup {
    const older = this.logs
    this.note = this.noteFor(LAST_ACTION)
    const backup = addBackup(copy, { ...this.note, reason })
    this.log([], [backup])
    this.logged = [...older, backup]
    this.hasChanged = false
    return backup
  }

  private async verify(backup: Backup): Promise<void> {
    try {
      await this.verifier(backup)
    } catch (error) {
      this.isDamaged = !existsSync(`${backup.basePath}.backup`)
      this.hasChanged = true
      if (this.isDamaged) this.endLogs([backup])
      throw error
    }
    this.isDamaged = this.hasFailed = false
    this.endLogs(this.logs.slice(0, Math.max(0, this.logs.indexOf(backup))))
  }

  private endLogs(backups: Backup[]): void {
    this.logged = this.logs.filter((backup) => !backups.includes(backup))
    for (const { basePath } of backups) dropChangeLog(basePath)
  }
}
