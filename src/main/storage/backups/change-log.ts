/**
 * A backup's change log is all that has been stored since it was taken, so that it can be brought
 * up to the last action. It is a file of JSON lines, only ever added to.
 */
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { FORMAT_VERSION } from '../migrations'
import type { Operation } from '../operations'
import type { PictureOperation } from '../pictures'
import { keepPicture } from './folder'
import type { BackupNote } from './folder'

/** A picture's bytes are kept with those of the backups. */
export type LoggedOperation = Exclude<Operation, PictureOperation> | Omit<PictureOperation, 'bytes'>

/** How the campaign stood after some operations. */
interface Standing {
  note: BackupNote
  position: string
  takenAt: number
}

/** As every release has stored it. */
interface Line extends Standing {
  format: number
  moves: LoggedOperation[]
}

export interface ChangeLog {
  /** In the shape of its backup's format. */
  operations: LoggedOperation[]
  last?: Standing
  /** Where it ends, if more can be added: it is not torn, and is of today's format. */
  openAt?: string
}

const fileOf = (basePath: string): string => `${basePath}.trail`

export function extendChangeLog(
  basePath: string,
  { operations, ...standing }: Standing & { operations: Operation[] },
): void {
  const moves = operations.map((operation): LoggedOperation => {
    if (operation.kind !== 'picture') return operation
    const { bytes, ...rest } = operation
    keepPicture(dirname(basePath), operation.hash, () => bytes)
    return rest
  })
  const line: Line = { format: FORMAT_VERSION, ...standing, moves }
  appendFileSync(fileOf(basePath), `${JSON.stringify(line)}\n`)
}

/** As far as it is whole: a power cut or a full disk may tear a line. */
export function readChangeLog(basePath: string): ChangeLog {
  const file = fileOf(basePath)
  const texts = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []
  const lines: Line[] = []
  try {
    for (const text of texts) lines.push(JSON.parse(text))
  } catch {
    // A whole log ends here too, at the nothing that follows its last line break.
  }
  const last = lines.at(-1)
  const isOpen = lines.length === texts.length - 1 && texts.at(-1) === ''
  return {
    operations: lines.flatMap(({ moves }) => moves),
    last,
    openAt: isOpen && last?.format === FORMAT_VERSION ? last.position : undefined,
  }
}

export const dropChangeLog = (basePath: string): void => rmSync(fileOf(basePath), { force: true })
