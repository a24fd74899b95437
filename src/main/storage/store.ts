import type { Database } from 'better-sqlite3'
import { backUpNow } from './backups/take'
import type { BackupNote } from './backups/shelf'
import { copyDatabase } from './copy'
import { damageIn } from './damage'
import { History } from './history'
import { Log } from './log'
import { Lookout } from './lookout'
import type { Move } from './moves'
import { Pictures } from './pictures'
import { Records } from './records'
import { Search } from './search'
import { statements } from './sql'
import { explained, FileTrouble } from './trouble'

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
  private readonly lookout?: Lookout
  private readonly atomically: (work: () => unknown) => unknown
  private moves?: Move[]

  constructor(
    private readonly db: Database,
    readonly path: string,
    private unlock?: () => void,
  ) {
    const sql = statements(db)
    const identity = sql<{ id: string; ruleset: string }>('SELECT id, ruleset FROM campaign').get()
    if (!identity) throw new FileTrouble(`${path} is damaged: it names no ruleset.`, 'restore')
    this.id = identity.id
    this.ruleset = identity.ruleset
    const made = (move: Move): void => void this.moves?.push(move)
    this.records = new Records(sql)
    this.log = new Log(sql, made)
    this.search = new Search(sql)
    this.history = new History(sql, this.records, this.log, made)
    this.pictures = new Pictures(sql, made)
    this.lookout = unlock && new Lookout(db, path, this.history)
    this.atomically = db.transaction((work: () => unknown) => work())
  }

  /** All of it is stored, or none. Transactions may nest. */
  transaction<Result>(work: () => Result): Result {
    if (this.db.inTransaction) return this.wholly(work)
    try {
      const disturbance = this.disturbance()
      if (disturbance) throw disturbance
      const result = this.wholly(work)
      this.lookout?.noteOurWrite()
      return result
    } catch (error) {
      throw explained(error, this.path)
    }
  }

  /** What has become of the file, if it is no longer simply ours. */
  disturbance(): FileTrouble | undefined {
    return this.lookout?.disturbance()
  }

  /** Those stored since the last call. None are noted until the first. */
  takeMoves(): Move[] {
    return (this.moves ??= []).splice(0)
  }

  /** Call within a transaction. */
  makeAgain(move: Move): void {
    if (move.kind === 'append') this.history.append(move.step, move.entries)
    else if (move.kind === 'restore log') this.log.restore(move.entries, move.step)
    else if (move.kind === 'picture') this.pictures.add(move.bytes, move.info)
    else this.history[move.kind]()
  }

  /** Works even when the file has been deleted or replaced: what was opened is still held. */
  copyTo(path: string, options: { isOffshoot: boolean }): void {
    copyDatabase(this.db, path, options)
  }

  /** Copies a little at a time, so that play goes on meanwhile. */
  async copyGradually(path: string): Promise<void> {
    await this.db.backup(path)
  }

  backUpNow(note: BackupNote, backups?: string): void {
    backUpNow(this.db, note, backups)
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
    const madeBefore = this.moves?.length ?? 0
    try {
      return this.atomically(work) as Result
    } catch (error) {
      this.moves?.splice(madeBefore)
      throw error
    }
  }
}
