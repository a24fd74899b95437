import type { LogEntry, NewEntry } from '@shared/log'
import type { Sql } from './sql'

interface Row {
  id: number
  step: number
  data: string
}

const entryOf = ({ id, step, data }: Row): LogEntry => ({ ...JSON.parse(data), id, step })

/** Entries of undone steps stay in the file, unseen, until a new step rules out their redo. */
const STANDING = 'step <= (SELECT head FROM campaign)'

export class Log {
  constructor(private readonly sql: Sql) {}

  /** The last few entries, oldest first. */
  latest(limit: number): LogEntry[] {
    return this.sql<Row>(
      `SELECT id, step, data FROM log WHERE ${STANDING} ORDER BY step DESC, id DESC LIMIT ?`,
    )
      .all(limit)
      .map(entryOf)
      .reverse()
  }

  /** Entries written from one minute of the campaign clock up to, but not at, another. */
  between(from: number, to: number): LogEntry[] {
    return this.sql<Row>(
      `SELECT id, step, data FROM log INDEXED BY log_by_time
       WHERE at >= ? AND at < ? AND ${STANDING} ORDER BY id`,
    )
      .all(from, to)
      .map(entryOf)
  }

  append(step: number, entries: NewEntry[]): void {
    for (const entry of entries) {
      const { lastInsertRowid: id } = this.sql(
        'INSERT INTO log (step, at, kind, session_id, fight_id, data) VALUES (?, ?, ?, ?, ?, ?)',
      ).run(step, entry.at, entry.kind, entry.sessionId, entry.fightId, JSON.stringify(entry))
      this.sql('INSERT INTO log_search (rowid, words) VALUES (?, ?)').run(id, entry.text)
    }
  }

  discardAfter(step: number): void {
    const ids = this.sql('DELETE FROM log WHERE step > ? RETURNING id').pluck().all(step)
    for (const id of ids) this.sql('DELETE FROM log_search WHERE rowid = ?').run(id)
  }
}
