/** What an exported vault remembers of its pages, so that edits on either side can be told apart. */
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { recordRef } from '@shared/contract/records'
import type { Bundle } from '../core/bundle'
import { LIMITS } from '../core/limits'

/** Obsidian shows no folder that starts with a dot. */
export const MANIFEST_PATH = '.bothy/pages.json'

const manifestSchema = z.record(
  z.string(),
  z.object({
    page: z.object(recordRef),
    title: z.string(),
    fileHash: z.string(),
    pageHash: z.string(),
  }),
)

/** By path. */
export type Manifest = z.output<typeof manifestSchema>

export const hashOf = (...texts: string[]): string =>
  createHash('sha256').update(JSON.stringify(texts)).digest('base64url').slice(0, 22)

/** A file is no different for having been saved with other line ends. */
export const fileHashOf = (text: string): string =>
  hashOf(text.replace(/\r\n?/g, '\n').replaceAll('\0', '').normalize('NFC').trimEnd())

/** Without one that can be read, every file is taken on its own merits. */
export function readManifest(bundle: Bundle, root = ''): Manifest {
  try {
    const bytes = bundle.read(root + MANIFEST_PATH, LIMITS.textBytes)
    return manifestSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return {}
  }
}
