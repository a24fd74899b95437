import { randomUUID } from 'node:crypto'
import { renameSync, rmSync } from 'node:fs'
import { open } from 'node:fs/promises'
import Sqlite from 'better-sqlite3'
import type { Database, Options } from 'better-sqlite3'
import { explained } from './trouble'

/** As SQLite advises for a file that anyone may have written. An image is opened in memory. */
export function openDatabase(file: string | Buffer, options?: Options): Database {
  const db = new Sqlite(file, options)
  db.pragma('trusted_schema = OFF')
  db.pragma('cell_size_check = ON')
  return db
}

/** Does some work on a database file, and closes it. */
export function withDatabase<Result>(path: string, work: (db: Database) => Result): Result {
  const db = openDatabase(path, { fileMustExist: true })
  try {
    return work(db)
  } finally {
    db.close()
  }
}

/** Has `write` make a file under another name, which it takes only once it is whole. */
export function writeAtomically(path: string, write: (partial: string) => void): void {
  const partial = `${path}.${randomUUID()}.partial`
  try {
    write(partial)
    renameSync(partial, path)
  } catch (error) {
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true })
    throw explained(error, path)
  }
}

/** Works even when the file has been deleted or replaced: what was opened is still held. */
export function copyDatabase(db: Database, path: string): void {
  const isReader = db.pragma('query_only', { simple: true })
  db.pragma('query_only = OFF')
  try {
    writeAtomically(path, (partial) => db.prepare('VACUUM INTO ?').run(partial))
  } finally {
    db.pragma(`query_only = ${Number(isReader)}`)
  }
}

/** Between one flush and the next. */
const PAGES_A_FLUSH = 1000
const PAGES_A_TURN = 100

/**
 * Resolves in the same turn as the copy ends, so nothing can have changed since. The copy is
 * flushed off the main thread as it grows, or SQLite's one sync at the end would stall for all of it.
 */
export async function copyGradually(db: Database, path: string): Promise<void> {
  const file = await open(path, 'w')
  let flushing: Promise<unknown> | undefined
  let unflushed = 0
  const progress = (): number => {
    if (unflushed >= PAGES_A_FLUSH) {
      if (flushing) return 0
      unflushed = 0
      // SQLite meets the same failure, and reports it.
      flushing = file
        .datasync()
        .catch(() => undefined)
        .finally(() => (flushing = undefined))
    }
    unflushed += PAGES_A_TURN
    return PAGES_A_TURN
  }
  try {
    await db.backup(path, { progress })
  } finally {
    void file.close()
  }
}
