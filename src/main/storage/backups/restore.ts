import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse } from '@shared/refusal'
import { damageIn } from '../damage'
import { copyDatabase, withDatabase, writeAtomically } from '../database'
import { FORMAT_VERSION, versionOf } from '../migrations'
import { Pictures } from '../pictures'
import { statements } from '../sql'
import { Store } from '../store'
import { readChangeLog } from './change-log'
import type { LoggedOperation } from './change-log'
import { picturesIn } from './folder'
import type { Backup } from './folder'
import { replayFormat1 } from './format-1'

/** A backup as it was taken, or brought up to date by its change log. */
export interface RestorePoint extends Backup {
  key: string
  operations: LoggedOperation[]
}

/** Newest first. */
export const restorePoints = (backups: Backup[]): RestorePoint[] =>
  backups
    .flatMap((backup) => {
      const asTaken = { ...backup, key: backup.basePath, operations: [] }
      const { operations, last } = readChangeLog(backup.basePath)
      if (!last || operations.length === 0) return asTaken
      const { note, takenAt } = last
      return [
        { ...backup, ...note, takenAt, key: `${backup.basePath} and after`, operations },
        asTaken,
      ]
    })
    .sort((a, b) => b.takenAt - a.takenAt)

function putPicturesBack(db: Database, point: RestorePoint): void {
  const pictures = new Pictures(statements(db))
  const kept = (hash: string): Buffer =>
    readFileSync(join(picturesIn(dirname(point.basePath)), basename(hash)))
  for (const hash of point.pictures) {
    const info = pictures.info(hash)
    db.prepare('DELETE FROM pictures WHERE hash = ?').run(hash)
    const restored = info && pictures.add(kept(hash), info)
    if (restored !== hash) refuse('One of that backup’s pictures is damaged.')
  }
  for (const operation of point.operations) {
    if (operation.kind === 'picture') pictures.add(kept(operation.hash), operation.info)
  }
}

/** In the backup's own format. Opening the file upgrades it, as it would any other. */
function replay(db: Database, { operations }: RestorePoint): void {
  const steps = operations.filter((operation) => operation.kind !== 'picture')
  if (versionOf(db) === 1) return replayFormat1(db, steps)
  if (versionOf(db) > FORMAT_VERSION) refuse('That backup was taken by a newer Bothy.')
  const store = new Store(db, db.name)
  for (const operation of steps) store.makeAgain(operation)
}

/** Makes a campaign file that lacks only its pictures, to look a record up in. */
export function rebuildRecords(point: RestorePoint, path: string): void {
  // Through SQLite, which first rolls back whatever a verification cut short left half done.
  withDatabase(`${point.basePath}.backup`, (db) => copyDatabase(db, path))
  withDatabase(path, (db) => db.transaction(() => replay(db, point))())
}

/** Makes a whole, verified campaign file. */
export function rebuild(point: RestorePoint, path: string): void {
  writeAtomically(path, (partial) => {
    rebuildRecords(point, partial)
    withDatabase(partial, (db) => {
      db.transaction(() => putPicturesBack(db, point))()
      // A permanent backup is the file as it was, with whatever damage it was played with.
      const [damage] = point.isPermanent ? [] : damageIn(db)
      if (damage) refuse(`That backup is damaged. ${damage}`)
    })
  })
}
