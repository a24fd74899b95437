/** What was prepared, as JSON, Markdown pages and images. `docs/formats.md` describes it. */
import { posix } from 'node:path'
import { z } from 'zod'
import { pictureAddress } from '@shared/markdown/references'
import { refuse } from '@shared/refusal'
import { readPictures } from '../archive/read'
import type { Archive } from '../archive/read'
import { archiveSchema } from '../archive/schema'
import type { Bundle } from '../core/bundle'
import { decode } from '../core/decode'
import type { Format } from '../core/format'
import { checkCount, LIMITS } from '../core/limits'
import { fitted } from '../core/schemas'
import { quoted, withPlainLineEnds } from '../core/text'

export const ADVENTURE = { format: 'bothy-adventure', version: 1, index: 'adventure.json' } as const

const indexSchema = archiveSchema.pick({ ruleset: true, versions: true, records: true }).extend({
  version: z.int().max(ADVENTURE.version, 'it was made by a newer Bothy'),
  name: z.string().trim().min(1).max(200),
  /** By file: the field of the record whose text it is. */
  pages: z
    .record(z.string(), z.object({ kind: z.string(), id: z.string(), field: z.string() }))
    .default({}),
  pictures: archiveSchema.shape.pictures.default({}),
})

export type AdventureIndex = z.output<typeof indexSchema> & { format: typeof ADVENTURE.format }

/** With its pages put back in their records. */
export interface Adventure extends Omit<Archive, 'log'> {
  name: string
}

/** A page names a picture by its file, so that any Markdown reader shows it. */
const PICTURE_FILE = /(?:\.\.\/)+pictures\/([0-9a-f]{64})\.\w+/g

function readPage(bundle: Bundle, folder: string, file: string): string {
  const bytes =
    bundle.read(posix.join(folder, file), LIMITS.pageBytes) ??
    refuse(`The page ${quoted(file)} is not in the adventure.`)
  const text = decode(bytes) ?? refuse(`The page ${quoted(file)} is not text.`)
  return withPlainLineEnds(text).replace(PICTURE_FILE, (_, hash: string) => pictureAddress(hash))
}

function readAdventure(json: unknown, bundle: Bundle, path: string): Adventure {
  const { name, ruleset, versions, records, ...index } = fitted(indexSchema, json, 'adventure')
  const held = Object.values(records).reduce((sum, byId) => sum + Object.keys(byId).length, 0)
  checkCount('records', held, LIMITS.records)
  const pages = new Map(Object.entries(index.pages))
  checkCount('pages', pages.size, LIMITS.files)
  for (const [file, { kind, id, field }] of pages) {
    const byId = (Object.hasOwn(records, kind) && records[kind]) || {}
    if (!Object.hasOwn(byId, id))
      refuse(`The page ${quoted(file)} belongs to nothing in the adventure.`)
    byId[id] = { ...byId[id], [field]: readPage(bundle, posix.dirname(path), file) }
  }
  const pictures = readPictures(index.pictures, bundle, path, 'adventure')
  return { name, ruleset, versions, records, pictures }
}

export const adventure: Format<{ kind: 'adventure'; adventure: Adventure }> = {
  name: 'Bothy adventure',
  claims: ({ object }) => object.format === ADVENTURE.format,
  read: ({ json, bundle, path }) => [
    { kind: 'adventure', adventure: readAdventure(json, bundle, path) },
  ],
}
