/**
 * Backups stand in a folder per campaign id, which a campaign shares with its copies. Each is a
 * campaign file without its pictures and a JSON label; the pictures are kept once, by hash.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { writeAtomically } from '../database'

const noteSchema = z.object({
  /** Where the campaign was. It tells a campaign's backups from those of its copies. */
  path: z.string(),
  reason: z.string(),
  /** It is never pruned, nor removed for damage. */
  isPermanent: z.boolean().optional(),
  name: z.string().optional(),
  gameDate: z.string().optional(),
  party: z.array(z.string()).optional(),
})

const labelSchema = noteSchema.extend({
  takenAt: z.number(),
  isVerified: z.boolean().default(true),
  bytes: z.number(),
  /** How many records and log entries it holds. */
  fullness: z.number(),
  /** Those that have been taken out of it. */
  pictures: z.array(z.string().regex(/^[0-9a-f]+$/)),
})

export type BackupNote = z.output<typeof noteSchema>
export type BackupLabel = z.output<typeof labelSchema>

export interface Backup extends BackupLabel {
  /** Its files' path, less their extensions. */
  basePath: string
}

/** The id comes from a file that anyone may have made, so it is never trusted as a path. */
export const folderFor = (root: string, campaignId: string): string =>
  join(root, campaignId.replace(/[^\w-]/g, '_') || '_')

export const picturesIn = (folder: string): string => join(folder, 'pictures')

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])

function writeDurably(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true })
  writeAtomically(path, (partial) => writeFileSync(partial, content, { flush: true }))
}

export function keepPicture(folder: string, hash: string, bytes: () => Uint8Array): void {
  const path = join(picturesIn(folder), hash)
  if (!existsSync(path)) writeDurably(path, bytes())
}

export const writeLabel = ({ basePath, ...label }: Backup): void =>
  writeDurably(`${basePath}.json`, JSON.stringify(label, null, 2))

/** Newest first. One whose label cannot be read is left alone. */
export function backupsIn(folder: string): Backup[] {
  const labelled = namesIn(folder).filter((name) => name.endsWith('.json'))
  const backups = labelled.flatMap((name) => {
    try {
      const label = labelSchema.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')))
      const basePath = join(folder, name.replace(/\.json$/, ''))
      return existsSync(`${basePath}.backup`) ? { ...label, basePath } : []
    } catch {
      return []
    }
  })
  return backups.sort((a, b) => b.takenAt - a.takenAt)
}

export const allBackups = (root: string): Backup[] =>
  namesIn(root)
    .filter((name) => !name.includes('.'))
    .flatMap((name) => backupsIn(join(root, name)))
    .sort((a, b) => b.takenAt - a.takenAt)
