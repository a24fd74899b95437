import { existsSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { Campaign } from '@main/campaign/campaign'
import { dayOf } from '@main/rules/core/calendar/calendar'
import { party } from '@main/rules/core/table'
import { dropChangeLog, extendChangeLog, readChangeLog } from '@main/storage/backups/change-log'
import { backupsIn, folderFor } from '@main/storage/backups/folder'
import type { Backup, BackupNote } from '@main/storage/backups/folder'
import { rebuild, restorePoints } from '@main/storage/backups/restore'
import type { RestorePoint } from '@main/storage/backups/restore'
import { addBackup, incomingPath } from '@main/storage/backups/take'
import type { Operation } from '@main/storage/operations'
import type { Store } from '@main/storage/store'
import { refuse } from '@shared/refusal'

/** `verifyBackup`, perhaps done where it does not hold up play. */
export type Verifier = (backup: Backup) => void | Promise<void>

interface Pause {
  logs(): { basePaths: string[]; note: BackupNote }
  resume(stored?: { logFailure?: string }): void
}

const LAST_ACTION = 'The last action'

/** A larger file takes longer to copy than an action should. */
const MOST_BYTES_AT_ONCE = 4 << 20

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
  private firstCopy?: PromiseWithResolvers<void>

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
    this.store.onCommit = (operations) => this.attempt(() => this.record(operations))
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
    return inTurn(() => this.take(reason))
  }

  /** Whether the next action would have to copy a large file before it was acknowledged. */
  get wouldHoldUp(): boolean {
    if (this.base || this.hasFailed) return false
    return (statSync(this.store.path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES_AT_ONCE
  }

  /** Until there is a backup for a change log to follow, or making one has failed. */
  untilBased(): Promise<void> {
    if (this.firstCopy) return this.firstCopy.promise
    const { promise } = (this.firstCopy = Promise.withResolvers())
    const taken = inTurn(async () => void (this.base ?? (await this.take('On opening'))))
    this.attempt(() => taken.finally(() => this.endFirstCopy()))
    return promise
  }

  /**
   * For while another thread writes to the campaign, and to the change logs given. Nothing is
   * backed up until `resume`, which is told what was stored, if anything.
   */
  async pause(): Promise<Pause> {
    if (!this.base && !this.isDamaged) await this.untilBased()
    const paused = Promise.withResolvers<void>()
    await new Promise((begin) => void inTurn(() => (begin(null), paused.promise)))
    return {
      logs: () => ({ basePaths: this.logs.map(({ basePath }) => basePath), note: this.note }),
      resume: (stored) => {
        const failure = stored?.logFailure
        this.hasChanged ||= stored !== undefined
        if (failure) this.logged = []
        if (failure) this.attempt(() => refuse(failure))
        paused.resolve()
      },
    }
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
    if (!this.hasChanged || this.store.isLent || this.isOverwritten) return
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
    this.hasChanged = Boolean(log?.operations.length)
    return (this.logged = latest && log?.openAt === this.openedAt ? [latest] : [])
  }

  private get isOverwritten(): boolean {
    return this.store.outsideChange()?.remedy === 'rescue'
  }

  private async take(reason: string): Promise<void> {
    const copy = incomingPath(this.folder)
    try {
      await this.store.copyGradually(copy)
      if (this.isOverwritten) throw this.store.outsideChange()
      await this.verify(this.add(copy, reason))
    } finally {
      await rm(copy, { force: true })
    }
  }

  private endFirstCopy(): void {
    this.firstCopy?.resolve()
    this.firstCopy = undefined
  }

  private record(operations: Operation[]): void {
    if (this.base) {
      this.hasChanged = true
      this.log(operations)
    } else if (!this.isDamaged) this.backUpNow('The first action')
  }

  private log(operations: Operation[], backups = this.logs): void {
    const { position } = this.store
    const line = { operations, note: this.note, position, takenAt: Date.now() }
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
    this.endFirstCopy()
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
