import { randomUUID } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import Sqlite from 'better-sqlite3'
import type { Database } from 'better-sqlite3'
import { refuse } from '@shared/refusal'
import { errorCode, lock } from './lock'
import { FORMAT_VERSION, migrate, versionOf } from './migrations'
import { Store } from './store'

/** "BTHY". */
const APPLICATION_ID = 0x42544859

function configure(db: Database): void {
  // Not WAL: the one file must be whole between actions, to be copied or synced.
  db.pragma('journal_mode = DELETE')
  db.pragma('synchronous = EXTRA')
  db.pragma('trusted_schema = OFF')
  db.pragma('cell_size_check = ON')
  db.pragma('mmap_size = 0')
}

function checkHeader(db: Database, name: string): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    refuse(`${name} is not a Bothy campaign.`)
  }
  if (versionOf(db) > FORMAT_VERSION) {
    refuse(`${name} was saved by a newer Bothy. Update Bothy to open it.`)
  }
}

function connect(path: string, readOnly: boolean, prepare: (db: Database) => void): Store {
  const unlock = readOnly ? () => undefined : lock(path)
  let db: Database | undefined
  try {
    db = new Sqlite(path, { readonly: readOnly })
    prepare(db)
    return new Store(db, path, unlock)
  } catch (error) {
    db?.close()
    unlock()
    if (errorCode(error) === 'SQLITE_NOTADB') refuse(`${basename(path)} is not a Bothy campaign.`)
    throw error
  }
}

export function openStore(path: string, { readOnly = false } = {}): Store {
  if (!existsSync(path)) refuse(`There is no file at ${path}.`)
  return connect(path, readOnly, (db) => {
    checkHeader(db, basename(path))
    configure(db)
    migrate(db)
  })
}

/** Makes a campaign file and fills it. If that fails, no file is left. */
export function createStore(path: string, ruleset: string, fill: (store: Store) => void): Store {
  if (existsSync(path)) refuse(`${path} already exists. Choose another name.`)
  if (!existsSync(dirname(path))) refuse(`There is no folder ${dirname(path)}.`)
  let store: Store | undefined
  try {
    const created = (store = connect(path, false, (db) => {
      configure(db)
      db.pragma(`application_id = ${APPLICATION_ID}`)
      migrate(db)
      db.prepare('INSERT INTO campaign VALUES (?, ?, 0)').run(randomUUID(), ruleset)
    }))
    created.transaction(() => fill(created))
    return created
  } catch (error) {
    store?.close()
    rmSync(path, { force: true })
    throw error
  }
}
