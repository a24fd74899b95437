/** Tasks on whole campaign files. */
import { loadAllRules } from '@main/rules'
import type { Backup } from '@main/storage/backups/folder'
import { rebuild } from '@main/storage/backups/restore'
import type { RestorePoint } from '@main/storage/backups/restore'
import { backUpBeforeUpgrade, verifyBackup } from '@main/storage/backups/take'
import { openStore } from '@main/storage/file'
import type { Task } from './task'

export const verify = (_task: Task, backup: Backup): void => verifyBackup(backup)

export function rebuildBackup(
  task: Task,
  { point, path }: { point: RestorePoint; path: string },
): void {
  task.begin('Restoring the backup')
  task.owner.stop.shield()
  rebuild(point, path)
}

/** The caller holds the file's lock. Gives the backups that were taken, which are unverified. */
export async function upgrade(
  task: Task,
  { path, backupFolder }: { path: string; backupFolder: string },
): Promise<Backup[]> {
  const taken: Backup[] = []
  task.begin('Bringing the campaign up to date')
  const [{ formatOf }] = await Promise.all([import('@main/campaign/open'), loadAllRules()])
  openStore(path, {
    formatOf,
    isBorrowed: true,
    beforeUpgrade: (file) => taken.push(backUpBeforeUpgrade(backupFolder, file)),
  }).close()
  return taken
}

/** Copies the open campaign as it was just after a step. */
export async function copyAtStep(
  task: Task,
  { path, step }: { path: string; step: number },
): Promise<true> {
  task.begin('Copying the campaign')
  task.owner.stop.shield()
  await task.reading(({ dispatcher }) => dispatcher.store.copyTo(path))
  const copy = openStore(path)
  try {
    copy.transaction(() => {
      while (copy.history.head > step && copy.history.undo());
    })
  } finally {
    copy.close()
  }
  return true
}
