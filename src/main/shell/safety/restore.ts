import { existsSync, renameSync } from 'node:fs'
import { basename, dirname, parse } from 'node:path'
import { rebuild, restorePoints } from '@main/storage/backups/restore'
import { allBackups } from '@main/storage/backups/shelf'
import { lock } from '@main/storage/lock'
import { refuse } from '@shared/refusal'
import type { Desk } from '../desk'
import { beside, usualPlace } from '../places'

/** Puts a backup in its campaign's place. Returns the name that the file there is kept under. */
export function restore(desk: Desk, key: string): string | null {
  const backup = restorePoints(allBackups(desk.backupFolder)).find((point) => point.key === key)
  if (!backup) refuse('That backup is no longer there.')
  const path = existsSync(dirname(backup.path)) ? backup.path : usualPlace(parse(backup.path).name)
  const restored = beside(path, 'restored')
  rebuild(backup, restored)

  if (desk.current?.dispatcher.store.path === path) desk.release()
  const kept = existsSync(path) ? beside(path, 'before restoring') : null
  const unlock = lock(path)
  try {
    if (kept) renameSync(path, kept)
    // A leftover journal belongs to the old file, and would corrupt the restored one.
    if (existsSync(`${path}-journal`)) renameSync(`${path}-journal`, `${kept ?? restored}-journal`)
    renameSync(restored, path)
  } finally {
    unlock()
  }
  desk.open(path)
  return kept && basename(kept)
}
