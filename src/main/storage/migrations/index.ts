import type { Database } from 'better-sqlite3'
import { firstSchema } from './001-first-schema'
import { indexesAndVersions } from './002-indexes-and-versions'

export type Migration = (db: Database) => void

/** A file of format version n has had the first n. A released one never changes. */
export const MIGRATIONS: Migration[] = [firstSchema, indexesAndVersions]

export const FORMAT_VERSION = MIGRATIONS.length

export const versionOf = (db: Database): number =>
  db.pragma('user_version', { simple: true }) as number

/** Brings a file's tables up to date, wholly or not at all. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  const due = migrations.slice(versionOf(db))
  if (due.length === 0) return
  db.transaction(() => {
    for (const migration of due) migration(db)
    db.pragma(`user_version = ${migrations.length}`)
  })()
}
