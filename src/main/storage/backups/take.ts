import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { damageIn } from '../damage'
import { withDatabase } from '../database'
import { Pictures } from '../pictures'
import { statements } from '../sql'
import type { Store } from '../store'
import { FileTrouble } from '../trouble'
import { folderFor, keepPicture, writeLabel } from './folder'
import type { Backup, BackupNote } from './folder'
import { prune, removeBackup } from './prune'

/** Where to put a copy that is about to become a backup. */
export function incomingPath(folder: string): string {
  mkdirSync(folder, { recursive: true })
  return join(folder, `${randomUUID()}.partial`)
}

/** Makes a backup of a copy. It can be restored from now on, though it is not yet verified. */
export function addBackup(copy: string, note: BackupNote, takenAt = Date.now()): Backup {
  const time = new Date(takenAt).toISOString().replace(/[:.]/g, '-')
  const basePath = join(dirname(copy), `${time}-${randomUUID().slice(0, 4)}`)
  const unread = { isVerified: false, bytes: statSync(copy).size, fullness: 0, pictures: [] }
  const backup = { ...note, ...unread, takenAt, basePath }
  renameSync(copy, `${basePath}.backup`)
  writeLabel(backup)
  return backup
}

export function backUpBeforeUpgrade(
  root: string,
  file: Pick<Store, 'id' | 'path' | 'copyTo'>,
): Backup {
  const copy = incomingPath(folderFor(root, file.id))
  file.copyTo(copy)
  return addBackup(copy, { path: file.path, reason: 'Before an upgrade', isPermanent: true })
}

function verified(backup: Backup): Backup {
  const file = `${backup.basePath}.backup`
  return withDatabase(file, (db) => {
    const [damage] = damageIn(db)
    if (damage) throw new FileTrouble(`The campaign could not be backed up. ${damage}`, 'restore')
    const stored = new Pictures(statements(db))
    const pictures = stored.hashes()
    for (const hash of pictures) keepPicture(dirname(file), hash, () => stored.bytes(hash))
    // The label first, so that it never lacks a picture that the file does.
    writeLabel({ ...backup, pictures })
    // Tiles are cut again from the picture when it is next shown.
    db.exec('DELETE FROM picture_chunks; DELETE FROM picture_tiles; VACUUM')
    const count = db.prepare('SELECT (SELECT count(*) FROM records) + count(*) FROM log').pluck()
    const fullness = Number(count.get())
    return { ...backup, isVerified: true, pictures, fullness, bytes: statSync(file).size }
  })
}

/** Reads all of a new backup, then prunes the older. A damaged one is removed, and prunes nothing. */
export function verifyBackup(backup: Backup): void {
  try {
    writeLabel(verified(backup))
  } catch (error) {
    const isDamaged = error instanceof FileTrouble && error.remedy === 'restore'
    if (isDamaged && !backup.isPermanent) removeBackup(backup)
    throw error
  }
  prune(backup)
}
