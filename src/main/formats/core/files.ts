import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { errorCode } from '@main/storage/trouble'
import { messageOf, refuse } from '@shared/refusal'

const LONGEST_STEM = 60

/** A title as a file name that every system accepts, without its extension. */
export function fileStem(title: string): string {
  const plain = title.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/\s+/g, ' ')
  const stem = [...plain]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(stem) ? `Untitled ${stem}`.trim() : stem
}

/** "Road.bothy", or failing that "Road 2.bothy". */
export function freePath(path: string): string {
  const { dir, name, ext } = parse(path)
  for (let copy = 2; existsSync(path); copy++) path = join(dir, `${name} ${copy}${ext}`)
  return path
}

export const newCampaignPath = (folder: string, name: string): string =>
  freePath(join(folder, `${fileStem(name)}.bothy`))

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  ENOSPC: 'the disk is full',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  EBUSY: 'another program has it open',
}

export const causeOf = (error: unknown): string => CAUSES[errorCode(error)] ?? messageOf(error)

/** Writes the whole file or leaves things as they were. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`
  try {
    writeFileSync(partial, content)
    renameSync(partial, path)
  } catch (error) {
    if (errorCode(error) !== 'ENOTDIR') rmSync(partial, { force: true })
    refuse(`Could not write ${path}: ${causeOf(error)}.`)
  }
}
