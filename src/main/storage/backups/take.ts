import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { withDatabase } from '../copy'
import { damageIn } from '../damage'
import { Pictures } from '../pictures'
import { statements } from '../sql'
import { FileTrouble } from '../trouble'
import { keepPicture, shelfFor, stemFor, usualBackupFolder } from './shelf'
import type { BackupLabel, BackupNote } from './shelf'
import { thin } from './thin'

/** Where to put a copy that is about to be shelved. */
export function incoming(folder: string): string {
  mkdirSync(folder, { recursive: true })
  return join(folder, `${randomUUID()}.incoming`)
}

function movePicturesOut(db: Database, shelf: string): string[] {
  const pictures = new Pictures(statements(db))
  const hashes = pictures.hashes()
  for (const hash of hashes) keepPicture(shelf, hash, () => pictures.bytes(hash))
  // Tiles are cut again from the picture when it is next shown.
  db.exec('DELETE FROM picture_chunks; DELETE FROM picture_tiles; VACUUM')
  return hashes
}

/** Verifies a copy and makes a backup of it. A damaged copy is thrown away, and thins nothing. */
export function shelve(copy: string, note: BackupNote, folder: string, takenAt = Date.now()): void {
  try {
    const { shelf, ...contents } = withDatabase(copy, (db) => {
      const [damage] = damageIn(db)
      if (damage) throw new FileTrouble(`The campaign could not be backed up. ${damage}`, 'restore')
      const value = (sql: string): unknown => db.prepare(sql).pluck().get()
      const shelf = shelfFor(folder, String(value('SELECT id FROM campaign')))
      const fullness = Number(value('SELECT (SELECT count(*) FROM records) + count(*) FROM log'))
      return { shelf, fullness, pictures: movePicturesOut(db, shelf) }
    })
    const label: BackupLabel = { ...note, ...contents, takenAt, bytes: statSync(copy).size }
    const stem = stemFor(shelf, takenAt)
    mkdirSync(shelf, { recursive: true })
    renameSync(copy, `${stem}.backup`)
    writeFileSync(`${stem}.json`, JSON.stringify(label, null, 2), { flush: true })
    thin(shelf, takenAt)
  } finally {
    rmSync(copy, { force: true })
  }
}

/** Holds everything up until it is done, which is right before an upgrade or at a last chance. */
export function backUpNow(db: Database, note: BackupNote, folder = usualBackupFolder()): void {
  const copy = incoming(folder)
  db.prepare('VACUUM INTO ?').run(copy)
  shelve(copy, note, folder)
}
