import type { Database } from 'better-sqlite3'
import { backUpNow } from './backups/take'
import type { BackupNote } from './backups/shelf'
import { copyDatabase } from './copy'
import { damageIn } from './damage'
import { History } from './history'
import { Log } from './log'
import { Pictures } from './pictures'
import { Records } from './records'
import { Search } from './search'
import { statements } from './sql'
import { explained, FileTrouble } from './trouble'
import { keepAnEyeOn } from './whereabouts'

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
  /** What has become of the file, if it is no longer simply ours. */
  readonly disturbance: () => FileTrouble | undefined
  private readonly atomically: (work: () => unknown) => unknown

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
    this.records = new Records(sql)
    this.log = new Log(sql)
    this.search = new Search(sql)
    this.history = new History(sql, this.records, this.log)
    this.pictures = new Pictures(sql)
    this.disturbance = unlock ? keepAnEyeOn(db, path) : () => undefined
    this.atomically = db.transaction((work: () => unknown) => work())
  }

  /** All of it is stored, or none. Transactions may nest. */
  transaction<Result>(work: () => Result): Result {
    if (this.db.inTransaction) return this.atomically(work) as Result
    try {
      const disturbance = this.disturbance()
      if (disturbance) throw disturbance
      return this.atomically(work) as Result
    } catch (error) {
      throw explained(error, this.path)
    }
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
}
