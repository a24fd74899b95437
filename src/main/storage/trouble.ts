import { basename } from 'node:path'
import type { Remedy } from '@shared/contract/app'
import { Refusal } from '@shared/refusal'

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

/** Something wrong with a campaign file, and the way forward to offer. */
export class FileTrouble extends Refusal {
  constructor(
    message: string,
    readonly remedy: Remedy,
  ) {
    super(message)
  }
}

export const isDiskError = (error: unknown): boolean =>
  /^SQLITE_(FULL|IOERR)/.test(errorCode(error))

/** When a write has failed, and the disk will not take its rollback either. */
export const halfWritten = (path: string, name = basename(path)): FileTrouble =>
  new FileTrouble(
    `${name} could not be read or written: its disk is full or failing. Once it has room, Bothy puts the file back as it was. Until then, keep ${name}-journal beside it.`,
    'copy',
  )

const TROUBLES: [code: RegExp, what: string, remedy: Remedy][] = [
  [
    /^(SQLITE_FULL|SQLITE_IOERR_WRITE|ENOSPC|EDQUOT|EFBIG)/,
    'could not be written: the disk is full. Free some space and try again',
    'copy',
  ],
  [/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/, 'is read-only, or in a folder that is', 'copy'],
  [/^SQLITE_(BUSY|LOCKED)/, 'is being used by another program. Try again in a moment', 'copy'],
  [/^SQLITE_(IOERR|CANTOPEN)/, 'could not be read or written. Check its disk', 'copy'],
  [/^SQLITE_CORRUPT/, 'is damaged', 'restore'],
  [/^SQLITE_NOTADB/, 'is not a Bothy campaign, or is damaged', 'restore'],
]

/** An error of the disk or of SQLite, in the GM's words. Any other comes back as it was. */
export function explained(error: unknown, path: string): unknown {
  const [, what, remedy] = TROUBLES.find(([code]) => code.test(errorCode(error))) ?? []
  return remedy ? new FileTrouble(`${basename(path)} ${what}. Nothing was changed.`, remedy) : error
}
