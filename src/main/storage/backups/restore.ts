import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { refuse } from '@shared/refusal'
import { withDatabase, writeThenName } from '../copy'
import { damageIn } from '../damage'
import { Pictures } from '../pictures'
import { statements } from '../sql'
import { picturesOn } from './shelf'
import type { Backup } from './shelf'

/** Makes a whole, verified campaign file from a backup and its pictures. */
export function rebuild({ shelf, stem, pictures: hashes }: Backup, path: string): void {
  writeThenName(path, (partial) => {
    copyFileSync(`${stem}.backup`, partial)
    withDatabase(partial, (db) => {
      const pictures = new Pictures(statements(db))
      db.transaction(() => {
        for (const hash of hashes) {
          const info = pictures.info(hash)
          db.prepare('DELETE FROM pictures WHERE hash = ?').run(hash)
          const restored = info && pictures.add(readFileSync(join(picturesOn(shelf), hash)), info)
          if (restored !== hash) refuse('One of that backup’s pictures is damaged.')
        }
      })()
      const [damage] = damageIn(db)
      if (damage) refuse(`That backup is damaged. ${damage}`)
    })
  })
}
