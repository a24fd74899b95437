import { randomUUID } from 'node:crypto'
import { renameSync, rmSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import type { Database } from 'better-sqlite3'
import { explained } from './trouble'

/** Does some work on a database file, and closes it. */
export function withDatabase<Result>(path: string, work: (db: Database) => Result): Result {
  const db = new Sqlite(path, { fileMustExist: true })
  try {
    return work(db)
  } finally {
    db.close()
  }
}

/** Has `write` make a file under another name, which it takes only once it is whole. */
export function writeThenName(path: string, write: (partial: string) => void): void {
  const partial = `${path}.${randomUUID()}.partial`
  try {
    write(partial)
    renameSync(partial, path)
  } catch (error) {
    rmSync(partial, { force: true })
    throw explained(error, path)
  }
}

/** A copy that goes its own way gets its own id, so that its backups do not thin the original's. */
export function makeOffshoot(copy: Database): void {
  copy.prepare('UPDATE campaign SET id = ?').run(randomUUID())
}

export function copyDatabase(
  db: Database,
  path: string,
  { isOffshoot }: { isOffshoot: boolean },
): void {
  writeThenName(path, (partial) => {
    const isReader = db.pragma('query_only', { simple: true })
    db.pragma('query_only = OFF')
    try {
      db.prepare('VACUUM INTO ?').run(partial)
    } finally {
      db.pragma(`query_only = ${Number(isReader)}`)
    }
    if (isOffshoot) withDatabase(partial, makeOffshoot)
  })
}
