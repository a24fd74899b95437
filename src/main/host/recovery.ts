/** The ways back from a campaign that is lost, damaged or replaced. None destroys a file. */
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { basename, dirname, parse } from 'node:path'
import { allBackups } from '@main/storage/backups/folder'
import { restorePoints } from '@main/storage/backups/restore'
import type { RestorePoint } from '@main/storage/backups/restore'
import { openStore } from '@main/storage/file'
import { lock } from '@main/storage/lock'
import { explained } from '@main/storage/trouble'
import { refuse } from '@shared/refusal'
import type { AppSession } from './app-session'
import { beside, isSameFile } from './paths'

/** Of every campaign, newest first. */
export const listBackups = ({ options }: AppSession): RestorePoint[] =>
  restorePoints(allBackups(options.backupFolder))

/** Frees a path by renaming the file there, and returns its new path. Call it after a flush. */
export function setAside(session: AppSession, path: string, remark: string): string | null {
  // Windows renames no file that is open.
  if (session.has(path)) session.release()
  const kept = beside(path, remark)
  try {
    const unlock = lock(path)
    try {
      // A leftover journal belongs to the old file, and would corrupt the next.
      for (const ending of ['', '-journal']) {
        if (existsSync(path + ending)) renameSync(path + ending, kept + ending)
      }
    } finally {
      unlock()
    }
  } catch (error) {
    throw explained(error, path)
  }
  return existsSync(kept) ? kept : null
}

/** Puts a backup in its campaign's place. Returns the name that the file there is kept under. */
export function restore(
  session: AppSession,
  key: string,
  usualPlace: (name: string) => string,
): Promise<string | null> {
  const point = listBackups(session).find((each) => each.key === key)
  if (!point) refuse('That backup is no longer there.')
  return session.afterFlush(async () => {
    await session.current?.backups.idle()
    const path = existsSync(dirname(point.path)) ? point.path : usualPlace(parse(point.path).name)
    const restored = beside(path, 'restored')
    await session.run('copy', 'rebuildBackup', { point, path: restored })
    try {
      const kept = setAside(session, path, 'before restoring')
      renameSync(restored, path)
      await session.load(path)
      return kept && basename(kept)
    } catch {
      // Another program has the file open, so play goes on beside it.
      await session.load(restored)
      return existsSync(path) ? basename(path) : null
    }
  })
}

/** Carries on in a copy of the file that is in trouble, which need not be the open one. */
export async function workOnCopy(session: AppSession, path: string, copy: string): Promise<void> {
  if (isSameFile(copy, path)) refuse('Give the copy another name.')
  if (session.has(copy)) await session.close()
  setAside(session, copy, 'replaced')
  if (session.has(path)) {
    session.host.store.copyTo(copy)
    return session.carryOn(copy)
  }
  const store = openStore(path, { readOnly: true })
  try {
    store.copyTo(copy)
  } finally {
    store.close()
  }
  return session.open(copy)
}

export function putBack(session: AppSession): Promise<void> {
  const { store } = session.host
  if (store.outsideChange()?.remedy !== 'put back') refuse('There is a file in its place again.')
  mkdirSync(dirname(store.path), { recursive: true })
  store.copyTo(store.path)
  return session.carryOn(store.path)
}

/** Ours is written out beside theirs, with whatever was being typed, whichever is chosen. */
export async function chooseVersion(session: AppSession, keeps: 'ours' | 'theirs'): Promise<void> {
  const { store, backups } = session.host
  const ours = beside(store.path, 'from this computer')
  if (store.outsideChange()?.remedy !== 'rescue') store.copyTo(ours)
  else if (keeps === 'ours' || backups.base) await backups.rescue(ours)

  if (existsSync(ours)) await session.carryOn(ours)
  else await session.close()
  if (keeps === 'theirs') await session.open(store.path)
}

/** Opens a copy of the campaign as it was just after a step. */
export async function openCopyAt(session: AppSession, step: number): Promise<void> {
  const { store, lender } = session.host
  const { history } = store
  if (step < history.head && !history.label(step + 1))
    refuse('The undo history does not reach back that far.')
  const path = beside(store.path, 'as it was')
  if (await session.run('copy', 'copyAtStep', { path, step }, { lender })) await session.open(path)
}
