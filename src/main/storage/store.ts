import { existsSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import { refuse } from '@shared/refusal'
import { damageIn } from './damage'
import { copyDatabase, copyGradually } from './database'
import { FileMonitor } from './file-monitor'
import { History } from './history'
import { Log } from './log'
import type { Operation } from './operations'
import { Pictures } from './pictures'
import { Records } from './records'
import { Search } from './search'
import { statements } from './sql'
import { sweepPictures } from './sweep'
import { explained, FileTrouble, halfWritten, isDiskError } from './trouble'
import { storedVersions } from './upgrade'
import type { Format, Versions } from './upgrade'

/** An open campaign file. It knows nothing of what its records mean. */
export class Store {
  /** The campaign's own id, which copies and backups share. */
  readonly id: string
  readonly ruleset: string
  readonly records: Records
  readonly log: Log
  readonly search: Search
  readonly history: History
  readonly pictures: Pictures
  /** Told what each transaction stored, before its caller is. It must not throw. */
  onCommit?: (operations: Operation[]) => void
  /** Whether another thread is writing to the file. */
  isLent = false
  private readonly monitor?: FileMonitor
  private readonly atomically: (work: () => unknown) => unknown
  private versions?: Versions
  private readonly operations: Operation[] = []

  constructor(
    private readonly db: Database,
    readonly path: string,
    private unlock?: () => void,
    format?: Format,
  ) {
    const sql = statements(db)
    const identity = sql<{ id: string; ruleset: string }>('SELECT id, ruleset FROM campaign').get()
    if (!identity) throw new FileTrouble(`${path} is damaged: it names no ruleset.`, 'restore')
    this.id = identity.id
    this.ruleset = identity.ruleset
    const made = (operation: Operation): void => void this.operations.push(operation)
    this.records = new Records(sql, format?.indexOf)
    this.log = new Log(sql, made)
    this.search = new Search(sql)
    this.history = new History(sql, this.records, this.log, made)
    this.pictures = new Pictures(sql, made)
    this.monitor = unlock && new FileMonitor(db, path, this.history)
    this.atomically = db.transaction((work: () => unknown) => work())
  }

  /** Two files with the same position hold the same, in records of the same versions. */
  get position(): string {
    const { index, ...versions } = (this.versions ??= storedVersions(statements(this.db)))
    return `${this.history.position} ${crc32(JSON.stringify(versions))}`
  }

  /** All of it is stored, or none. Transactions may nest. */
  transaction<Result>(work: () => Result): Result {
    if (this.db.inTransaction) return this.wholly(work)
    if (this.isLent) refuse('Something else is being saved. Try again in a moment.')
    const outsideChange = this.outsideChange()
    if (outsideChange) throw outsideChange
    let result: Result
    try {
      result = this.wholly(work)
    } catch (error) {
      const isStuck = isDiskError(error) && this.monitor?.rollBack() === false
      throw isStuck ? halfWritten(this.path) : explained(error, this.path)
    }
    this.monitor?.noteWrite()
    const operations = this.operations.splice(0)
    if (operations.length > 0) this.onCommit?.(operations)
    return result
  }

  /** What has become of the file, if it is no longer simply ours. */
  outsideChange(): FileTrouble | undefined {
    return this.isLent ? undefined : this.monitor?.check()
  }

  /**
   * Ends a loan, at the position that the borrower says it reached, or with none if it stored
   * nothing. False if the file is not as it says.
   */
  takeBack(position?: string): boolean {
    this.isLent = false
    if (!this.db.open) return false
    this.records.forgetLookups()
    if (existsSync(`${this.path}-journal`) && this.monitor?.rollBack() === false)
      throw halfWritten(this.path)
    return this.monitor?.accept(position) ?? true
  }

  /** Call within a transaction. */
  makeAgain(operation: Operation): void {
    if (operation.kind === 'append') this.history.append(operation.step, operation.entries)
    else if (operation.kind === 'restore log') this.log.restore(operation.entries, operation.step)
    else if (operation.kind === 'picture') this.pictures.add(operation.bytes, operation.info)
    else this.history[operation.kind]()
  }

  /** Deletes the pictures that nothing uses, not even Undo. */
  sweepPictures(spared: string[]): void {
    this.transaction(() => sweepPictures(statements(this.db), this.history, spared))
  }

  copyTo(path: string): void {
    copyDatabase(this.db, path)
  }

  /** Copies a little at a time, so that play goes on meanwhile. */
  copyGradually(path: string): Promise<void> {
    return copyGradually(this.db, path)
  }

  /** Reads the whole file, which takes seconds when it is large. */
  damage(): string[] {
    return damageIn(this.db)
  }

  close(): void {
    this.db.close()
    this.unlock?.()
    this.unlock = undefined
  }

  private wholly<Result>(work: () => Result): Result {
    const madeBefore = this.operations.length
    try {
      return this.atomically(work) as Result
    } catch (error) {
      this.operations.splice(madeBefore)
      this.records.forgetLookups()
      throw error
    }
  }
}
