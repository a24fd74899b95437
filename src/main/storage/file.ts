import { randomUUID } from 'node:crypto'
import { accessSync, constants, existsSync, realpathSync, rmSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse } from '@shared/refusal'
import { copyDatabase, openDatabase } from './database'
import { lock } from './lock'
import { migrate, MIGRATIONS, versionOf } from './migrations'
import { Records } from './records'
import type { RecordSource } from './records'
import { statements } from './sql'
import { Store } from './store'
import { errorCode, explained, FileTrouble } from './trouble'
import { isNewer, isOlder, storedVersions, upgrade } from './upgrade'
import type { Format } from './upgrade'

/** "BTHY". */
const APPLICATION_ID = 0x42544859

export interface OpenOptions {
  /** Takes no lock, so the app may have the file open too. */
  readOnly?: boolean
  /** Another thread holds the lock, and watches the file. */
  isBorrowed?: boolean
  /** Throws `OldFile` where it would have brought the file up to date, which may take long. */
  leavesOld?: boolean
  /** The chance to back up a file of an older format. If it throws, the file stays as it is. */
  beforeUpgrade?(file: Pick<Store, 'id' | 'path' | 'copyTo'>): void
  /** Without it, only the tables are brought up to date, and records stay as they were stored. */
  formatOf?(ruleset: string, records: Pick<RecordSource, 'one'>): Format
  migrations?: typeof MIGRATIONS
}

export class OldFile extends Error {}

function configure(db: Database): void {
  db.pragma('mmap_size = 0')
  // In kilobytes. The system caches the file too.
  db.pragma('cache_size = -4000')
  // Not WAL: the one file must be whole between actions, to be copied or synced.
  db.pragma('journal_mode = DELETE')
  db.pragma('synchronous = EXTRA')
  // Without it, macOS leaves a commit in the drive's cache.
  db.pragma('fullfsync = ON')
}

const refuseNewer = (name: string): never =>
  refuse(`${name} was saved by a newer Bothy. Update Bothy to open it: the file is untouched.`)

/** Kept shallow so that opening is instant. Backups and `bothy check` read the rest. */
function inspect(db: Database, name: string, newestVersion: number): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new FileTrouble(`${name} is not a Bothy campaign.`, 'restore')
  }
  if (versionOf(db) > newestVersion) refuseNewer(name)
  if (db.prepare("SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')").get()) {
    throw new FileTrouble(
      `${name} holds triggers or views that Bothy did not put there.`,
      'restore',
    )
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    return (statSync(path).mode & 0o222) !== 0
  } catch {
    return false
  }
}

interface Opening {
  db?: Database
  format?: Format
  unlock?: () => void
}

export const lockFile = (path: string): (() => void) =>
  lock(existsSync(path) ? realpathSync(path) : path)

function connect(path: string, locks: boolean, open: (held: Opening) => Database): Store {
  const held: Opening = {}
  try {
    if (locks) held.unlock = lockFile(path)
    return new Store(open(held), path, held.unlock, held.format)
  } catch (error) {
    held.db?.close()
    held.unlock?.()
    // SQLite has no code of its own for a missing table or column.
    const isMisshapen = errorCode(error) === 'SQLITE_ERROR'
    throw explained(isMisshapen ? { code: 'SQLITE_CORRUPT' } : error, path)
  }
}

export function openStore(path: string, options: OpenOptions = {}): Store {
  const { readOnly = false, migrations = MIGRATIONS } = options
  const name = basename(path)
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found?.isFile()) throw new FileTrouble(`There is no file at ${path}.`, 'restore')
  if (found.size === 0) throw new FileTrouble(`${name} is empty.`, 'restore')
  if (!readOnly && !isWritable(path)) throw new FileTrouble(`${name} is read-only.`, 'copy')

  return connect(path, !readOnly && !options.isBorrowed, (held) => {
    // Even a reader must be able to roll back what a killed writer left half done.
    let db = (held.db = openDatabase(path, { fileMustExist: true, readonly: !isWritable(path) }))
    inspect(db, name, migrations.length)
    if (!readOnly) configure(db)
    const { id = '', ruleset } =
      db.prepare<[], { id: string; ruleset: string }>('SELECT id, ruleset FROM campaign').get() ??
      {}
    const format = (held.format =
      ruleset === undefined ? undefined : options.formatOf?.(ruleset, new Records(statements(db))))
    const stored = versionOf(db) > 1 ? storedVersions(statements(db)) : {}
    if (format && isNewer(stored, format)) refuseNewer(name)

    const isOld = versionOf(db) < migrations.length || (format && isOlder(stored, format))
    if (isOld || (format && stored.index !== format.indexVersion)) {
      if (options.leavesOld) throw new OldFile()
      if (readOnly) {
        const image = db.serialize()
        db.close()
        db = held.db = openDatabase(image)
      } else if (isOld) {
        options.beforeUpgrade?.({ id, path, copyTo: (copy) => copyDatabase(db, copy) })
      }
      db.transaction(() => {
        migrate(db, migrations)
        if (format) upgrade(statements(db), format)
      })()
    }
    if (readOnly) db.pragma('query_only = ON')
    return db
  })
}

/** Makes a campaign file and fills it. If that fails, no file is left. */
export function createStore(
  path: string,
  { ruleset, format }: { ruleset: string; format: Format },
  fill: (store: Store) => void,
): Store {
  if (existsSync(path)) refuse(`${path} already exists. Choose another name.`)
  if (!existsSync(dirname(path))) refuse(`There is no folder ${dirname(path)}.`)
  let store: Store | undefined
  try {
    const created = (store = connect(path, true, (held) => {
      const db = (held.db = openDatabase(path))
      configure(db)
      db.pragma(`application_id = ${APPLICATION_ID}`)
      db.transaction(() => {
        migrate(db)
        db.prepare('INSERT INTO campaign VALUES (?, ?, 0)').run(randomUUID(), ruleset)
        upgrade(statements(db), (held.format = format))
      })()
      return db
    }))
    created.transaction(() => fill(created))
    return created
  } catch (error) {
    store?.close()
    for (const file of [path, `${path}-journal`]) rmSync(file, { force: true })
    throw error
  }
}
