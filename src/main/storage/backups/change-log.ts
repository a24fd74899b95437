/**
 * A backup's change log is all that has been stored since it was taken, so that it can be brought
 * up to the last action. It is a file of JSON lines, only ever added to.
 */
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { FORMAT_VERSION } from '../migrations'
import type { Move } from '../moves'
import type { PictureMove } from '../pictures'
import { keepPicture } from './folder'
import type { BackupNote } from './folder'

/** A picture's bytes are kept with those of the backups. */
export type LoggedMove = Exclude<Move, PictureMove> | Omit<PictureMove, 'bytes'>

/** Some moves, and how the campaign stood after them. */
interface Line<Kind = LoggedMove> {
  moves: Kind[]
  note: BackupNote
  position: string
  takenAt: number
}

export interface ChangeLog {
  /** In the shape of its backup's format. */
  moves: LoggedMove[]
  last?: Line
  /** Where it ends, if more can be added: it is not torn, and is of today's format. */
  openAt?: string
}

const fileOf = (basePath: string): string => `${basePath}.trail`

export function extendChangeLog(basePath: string, line: Line<Move>): void {
  const moves = line.moves.map((move): LoggedMove => {
    if (move.kind !== 'picture') return move
    const { bytes, ...rest } = move
    keepPicture(dirname(basePath), move.hash, () => bytes)
    return rest
  })
  const text = JSON.stringify({ format: FORMAT_VERSION, ...line, moves })
  appendFileSync(fileOf(basePath), `${text}\n`)
}

/** As far as it is whole: a power cut or a full disk may tear a line. */
export function readChangeLog(basePath: string): ChangeLog {
  const file = fileOf(basePath)
  const texts = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []
  const lines: (Line & { format: number })[] = []
  try {
    for (const text of texts) lines.push(JSON.parse(text))
  } catch {
    // A whole log ends here too, at the nothing that follows its last line break.
  }
  const last = lines.at(-1)
  const isOpen = lines.length === texts.length - 1 && texts.at(-1) === ''
  return {
    moves: lines.flatMap(({ moves }) => moves),
    last,
    openAt: isOpen && last?.format === FORMAT_VERSION ? last.position : undefined,
  }
}

export const dropChangeLog = (basePath: string): void => rmSync(fileOf(basePath), { force: true })
