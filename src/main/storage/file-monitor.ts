import { statSync } from 'node:fs'
import { basename } from 'node:path'
import type { Database, Statement } from 'better-sqlite3'
import type { History } from './history'
import { rollBackChangedPages } from './rollback'
import { errorCode, FileTrouble } from './trouble'

function statOf(path: string): { identity: string; changedAt: bigint } | undefined {
  const found = statSync(path, { throwIfNoEntry: false, bigint: true })
  return found && { identity: `${found.dev}:${found.ino}`, changedAt: found.mtimeNs }
}

function succeeds(work: () => void): boolean {
  try {
    work()
    return true
  } catch {
    return false
  }
}

/**
 * Tells whether something else, usually a sync tool, has taken the open file away, put another in
 * its place or written over it.
 */
export class FileMonitor {
  private readonly identity?: string
  private readonly dataVersion: Statement
  private ourVersion: unknown
  private changedAt?: bigint
  private position = ''
  private isRollingBack = false

  constructor(
    private readonly db: Database,
    private readonly path: string,
    private readonly history: History,
  ) {
    this.identity = statOf(path)?.identity
    this.dataVersion = db.prepare('PRAGMA data_version').pluck()
    this.ourVersion = this.dataVersion.get()
    this.noteWrite()
  }

  noteWrite(): void {
    this.changedAt = statOf(this.path)?.changedAt
    this.position = this.history.position
  }

  /** Takes another connection's writes for our own, if they leave the campaign where it says. */
  accept(position = this.position): boolean {
    let isAccepted = false
    succeeds(() => {
      const version = this.dataVersion.get()
      if (this.history.position !== position) return
      this.ourVersion = version
      this.noteWrite()
      isAccepted = true
    })
    return isAccepted
  }

  /**
   * After a failed write SQLite leaves the rollback to the next read, and then counts it as
   * another program's change. False if the disk does not allow even that yet.
   */
  rollBack(): boolean {
    this.isRollingBack = true
    const read = (): void => this.finishRollingBack()
    return succeeds(read) || (succeeds(() => rollBackChangedPages(this.path)) && succeeds(read))
  }

  check(): FileTrouble | undefined {
    const name = basename(this.path)
    const found = statOf(this.path)
    if (!found) return new FileTrouble(`${name} has been moved or deleted.`, 'put back')
    if (found.identity !== this.identity) {
      return new FileTrouble(`${name} has been replaced by another version.`, 'choose version')
    }
    if (this.isRollingBack && !succeeds(() => this.finishRollingBack())) return undefined
    if (this.isOverwritten(found.changedAt)) {
      return new FileTrouble(`${name} has been changed by another program.`, 'rescue')
    }
  }

  private finishRollingBack(): void {
    const version = this.dataVersion.get()
    if (this.history.position === this.position) this.ourVersion = version
    this.isRollingBack = false
  }

  private isOverwritten(changedAt: bigint): boolean {
    try {
      if (this.dataVersion.get() !== this.ourVersion) return true
      if (changedAt === this.changedAt) return false
      // SQLite only counts commits, so it takes a version with as many for the one in its cache.
      this.db.pragma('shrink_memory')
      if (this.history.position !== this.position) return true
      this.changedAt = changedAt
      return false
    } catch (error) {
      return !errorCode(error).startsWith('SQLITE_BUSY')
    }
  }
}
