import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { recordRef } from '@shared/contract/records'

const sourceSchema = z.object({
  id: z.string(),
  /** A hash of where the vault is. */
  vault: z.string(),
  path: z.string(),
  /** Null once the GM has deleted it, so that the same file does not bring it back. */
  page: z.object(recordRef).nullable(),
  /** The title that the file gave. */
  title: z.string(),
  fileHash: z.string(),
  pageHash: z.string(),
  /** The hashes of the file's pictures, any of which may change while the file does not. */
  picturesHash: z.string().optional(),
  /** Tells one export's entry in the vault's manifest from the next one's. */
  exportHash: z.string().optional(),
})

export type Source = z.output<typeof sourceSchema>

/** A file that a page was imported from, and how each of them then stood. */
export const sources = collection({
  kind: 'page-source',
  noun: 'record of an imported file',
  schema: sourceSchema,
  refs: [{ at: 'page', onDelete: 'clear' }],
})
