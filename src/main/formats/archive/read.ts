import { posix } from 'node:path'
import { SECONDS_A_MINUTE } from '@main/rules/core/calendar/calendar'
import type { LogEntry } from '@shared/log'
import { refuse } from '@shared/refusal'
import type { Bundle } from '../core/bundle'
import { addPicture } from '../pictures/picture-set'
import type { PictureSet } from '../pictures/picture-set'
import type { Format } from '../core/format'
import { LIMITS } from '../core/limits'
import { fitted } from '../core/schemas'
import { quoted } from '../core/text'
import { ARCHIVE, archiveSchema } from './schema'
import type { ArchiveIndex } from './schema'

export interface Archive extends Pick<ArchiveIndex, 'ruleset' | 'versions' | 'records'> {
  log: Omit<LogEntry, 'step'>[]
  pictures: PictureSet
}

/** They are looked for in the bundle, beside the index at `path`. */
export function readPictures(
  listed: ArchiveIndex['pictures'],
  bundle: Bundle,
  path: string,
  whole: string,
): PictureSet {
  const pictures: PictureSet = new Map()
  for (const [hash, kept] of Object.entries(listed)) {
    const name = quoted('file' in kept ? kept.file : hash)
    const bytes =
      'file' in kept
        ? bundle.read(posix.join(posix.dirname(path), kept.file), LIMITS.fileBytes)
        : Buffer.from(kept.base64, 'base64')
    if (!bytes) refuse(`The picture ${name} is not in the ${whole}.`)
    if (addPicture(pictures, bytes, `The picture ${name}`) !== hash)
      refuse(`The picture ${name} has been changed or damaged.`)
  }
  return pictures
}

function readArchive(json: unknown, bundle: Bundle, path: string): Archive {
  const index = fitted(archiveSchema, json, 'archive')
  const pictures = readPictures(index.pictures, bundle, path, 'archive')
  // As they were written, since checking reorders their keys.
  const written = (json as { log: (Archive['log'][number] & { second?: number })[] }).log
  // The entries of version 1 are left in minutes, for their upgrade.
  const log = written.map(({ second = 0, ...entry }) =>
    index.version > 1 ? { ...entry, at: entry.at * SECONDS_A_MINUTE + second } : entry,
  )
  return { ruleset: index.ruleset, versions: index.versions, records: index.records, log, pictures }
}

export const archive: Format<{ kind: 'archive'; archive: Archive }> = {
  name: 'Bothy archive',
  claims: ({ object }) => object.format === ARCHIVE.format,
  read: ({ json, bundle, path }) => [{ kind: 'archive', archive: readArchive(json, bundle, path) }],
}
