import type { Database } from 'better-sqlite3'
import { refuse } from '@shared/refusal'
import { History } from './history'
import { Log } from './log'
import { Pictures } from './pictures'
import { Records } from './records'
import { statements } from './sql'

/** An open campaign file. It knows nothing of what its records mean. */
export class Store {
  /** The campaign's own id, which copies and backups share. */
  readonly id: string
  readonly ruleset: string
  readonly records: Records
  readonly log: Log
  readonly history: History
  readonly pictures: Pictures

  constructor(
    private readonly db: Database,
    readonly path: string,
    private readonly unlock: () => void,
  ) {
    const sql = statements(db)
    const identity = sql<{ id: string; ruleset: string }>('SELECT id, ruleset FROM campaign').get()
    if (!identity) refuse(`${path} is damaged: it does not say which ruleset it uses.`)
    this.id = identity.id
    this.ruleset = identity.ruleset
    this.records = new Records(sql)
    this.log = new Log(sql)
    this.history = new History(sql, this.records, this.log)
    this.pictures = new Pictures(sql)
  }

  /** All of it is stored, or none. Transactions may nest. */
  transaction<Result>(work: () => Result): Result {
    return this.db.transaction(work)()
  }

  /** Reads the whole file, which takes seconds when it is large. */
  damage(): string[] {
    const findings = this.db.prepare<[], string>('PRAGMA integrity_check').pluck().all()
    return findings.filter((finding) => finding !== 'ok')
  }

  close(): void {
    this.db.close()
    this.unlock()
  }
}
