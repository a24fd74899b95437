/**
 * Backups stand in a folder per campaign. Each is a campaign file without its pictures and a JSON
 * label; the pictures are kept once, by hash, in `pictures/`.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { writeThenName } from '../copy'

const noteSchema = z.object({
  /** Where the campaign was. */
  path: z.string(),
  reason: z.string(),
  name: z.string().optional(),
  gameDate: z.string().optional(),
  party: z.array(z.string()).optional(),
})

const labelSchema = noteSchema.extend({
  takenAt: z.number(),
  bytes: z.number(),
  /** How many records and log entries it holds. */
  fullness: z.number(),
  pictures: z.array(z.string().regex(/^[0-9a-f]+$/)),
})

export type BackupNote = z.output<typeof noteSchema>
export type BackupLabel = z.output<typeof labelSchema>

export interface Backup extends BackupLabel {
  /** The campaign's folder of backups, and this one's files in it, less their extensions. */
  shelf: string
  stem: string
}

/** Electron's folder for the app's data, worked out here since the command line has no Electron. */
export function usualBackupFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  const onMac = process.platform === 'darwin' && join(homedir(), 'Library', 'Application Support')
  const onWindows = process.platform === 'win32' && APPDATA
  return join(
    onMac || onWindows || XDG_CONFIG_HOME || join(homedir(), '.config'),
    'Bothy',
    'backups',
  )
}

export const picturesOn = (shelf: string): string => join(shelf, 'pictures')

export const stemFor = (shelf: string, takenAt: number): string =>
  join(shelf, new Date(takenAt).toISOString().replace(/[:.]/g, '-'))

export function keepPicture(shelf: string, hash: string, bytes: () => Uint8Array): void {
  const path = join(picturesOn(shelf), hash)
  if (existsSync(path)) return
  mkdirSync(picturesOn(shelf), { recursive: true })
  writeThenName(path, (partial) => writeFileSync(partial, bytes(), { flush: true }))
}

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : [])

/** Newest first. One whose label cannot be read is left alone. */
export function backupsOn(shelf: string): Backup[] {
  const labelled = namesIn(shelf).filter((name) => name.endsWith('.json'))
  const backups = labelled.flatMap((name) => {
    try {
      const label = labelSchema.parse(JSON.parse(readFileSync(join(shelf, name), 'utf8')))
      const stem = join(shelf, name.replace(/\.json$/, ''))
      return existsSync(`${stem}.backup`) ? { ...label, shelf, stem } : []
    } catch {
      return []
    }
  })
  return backups.sort((a, b) => b.takenAt - a.takenAt)
}

export const allBackups = (folder: string): Backup[] =>
  namesIn(folder)
    .filter((name) => !name.includes('.'))
    .flatMap((name) => backupsOn(join(folder, name)))
    .sort((a, b) => b.takenAt - a.takenAt)

/** The id comes from a file that anyone may have made, so it is never trusted as a path. */
export const shelfFor = (folder: string, campaignId: string): string =>
  join(folder, campaignId.replace(/[^\w-]/g, '_') || '_')
