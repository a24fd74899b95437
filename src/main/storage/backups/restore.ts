import { copyFileSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse } from '@shared/refusal'
import { makeOffshoot, withDatabase, writeThenName } from '../copy'
import { damageIn } from '../damage'
import { Pictures } from '../pictures'
import { statements } from '../sql'
import { Store } from '../store'
import { picturesOn } from './shelf'
import type { Backup } from './shelf'
import { movesOn, trailOf } from './trail'
import type { KeptMove } from './trail'

/** A backup as it was taken, or brought up to date by the moves on its trail. */
export interface RestorePoint extends Backup {
  key: string
  moves: KeptMove[]
}

/** Newest first. */
export const restorePoints = (backups: Backup[]): RestorePoint[] =>
  backups
    .flatMap((backup) => {
      const asTaken = { ...backup, key: backup.stem, moves: [] }
      const trail = trailOf(backup.stem)
      const [moves, end] = [movesOn(trail), trail.at(-1)]
      if (!end || moves.length === 0) return asTaken
      const { note, takenAt } = end
      return [{ ...backup, ...note, takenAt, key: `${backup.stem} and after`, moves }, asTaken]
    })
    .sort((a, b) => b.takenAt - a.takenAt)

const keptPicture = ({ shelf }: Backup, hash: string): Buffer =>
  readFileSync(join(picturesOn(shelf), basename(hash)))

function putPicturesBack(db: Database, backup: Backup): void {
  const pictures = new Pictures(statements(db))
  for (const hash of backup.pictures) {
    const info = pictures.info(hash)
    db.prepare('DELETE FROM pictures WHERE hash = ?').run(hash)
    const restored = info && pictures.add(keptPicture(backup, hash), info)
    if (restored !== hash) refuse('One of that backup’s pictures is damaged.')
  }
}

function followTrail(db: Database, point: RestorePoint): void {
  const store = new Store(db, db.name)
  for (const move of point.moves) {
    if (move.kind !== 'picture') store.makeAgain(move)
    else store.makeAgain({ ...move, bytes: keptPicture(point, move.hash) })
  }
}

/** Makes a whole, verified campaign file. */
export function rebuild(point: RestorePoint, path: string, { isOffshoot = false } = {}): void {
  writeThenName(path, (partial) => {
    copyFileSync(`${point.stem}.backup`, partial)
    withDatabase(partial, (db) => {
      db.transaction(() => {
        putPicturesBack(db, point)
        if (point.moves.length > 0) followTrail(db, point)
        if (isOffshoot) makeOffshoot(db)
      })()
      const [damage] = damageIn(db)
      if (damage) refuse(`That backup is damaged. ${damage}`)
    })
  })
}
