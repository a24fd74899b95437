/**
 * A backup's trail is all that has been stored since it was taken, so that it can be brought up to
 * the last action. It is a file of JSON lines, only ever added to.
 */
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FORMAT_VERSION } from '../migrations'
import type { PictureMove } from '../pictures'
import type { Move } from '../moves'
import { keepPicture, namesIn } from './shelf'
import type { BackupNote } from './shelf'

const EXTENSION = '.trail'

/** A picture's bytes go on the shelf, with those of the backups. */
export type KeptMove = Exclude<Move, PictureMove> | Omit<PictureMove, 'bytes'>

/** Some moves, and how the campaign stood after them. */
export interface Stretch<Kind = KeptMove> {
  moves: Kind[]
  note: BackupNote
  position: string
  takenAt: number
}

export function extendTrail(stem: string, stretch: Stretch<Move>): void {
  const moves = stretch.moves.map((move): KeptMove => {
    if (move.kind !== 'picture') return move
    const { bytes, ...rest } = move
    keepPicture(dirname(stem), move.hash, () => bytes)
    return rest
  })
  mkdirSync(dirname(stem), { recursive: true })
  const line = JSON.stringify({ format: FORMAT_VERSION, ...stretch, moves })
  appendFileSync(stem + EXTENSION, `${line}\n`)
}

/** As far as it is whole: a power cut may tear a line. Moves made on another format cannot be made again. */
export function trailOf(stem: string): Stretch[] {
  if (!existsSync(stem + EXTENSION)) return []
  const trail: Stretch[] = []
  for (const line of readFileSync(stem + EXTENSION, 'utf8').split('\n')) {
    try {
      const { format, ...stretch } = JSON.parse(line) as Stretch & { format: number }
      if (format !== FORMAT_VERSION) break
      trail.push(stretch)
    } catch {
      break
    }
  }
  return trail
}

export const movesOn = (trail: Stretch[]): KeptMove[] => trail.flatMap(({ moves }) => moves)

export const picturesOnTrail = (stem: string): string[] =>
  movesOn(trailOf(stem)).flatMap((move) => (move.kind === 'picture' ? move.hash : []))

/** The stems that have one. */
export const trailsOn = (shelf: string): string[] =>
  namesIn(shelf)
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => join(shelf, name.slice(0, -EXTENSION.length)))

export const dropTrail = (stem: string): void => rmSync(stem + EXTENSION, { force: true })
