import { z } from 'zod'
import { CASTS, DESTINATIONS, NAMED_KINDS, TABLE_FORMATS } from '../imports'
import type { ImportPart } from '../imports'
import { recordRef } from './records'
import { takes } from './request'

/** The GM's corrections to how one file or sheet was read. With none, Bothy's own reading stands. */
const choices = z.strictObject({
  isLeftOut: z.boolean().optional(),
  as: z.enum(DESTINATIONS).optional(),
  /** `as` gives way where the file plainly is something else. */
  isHint: z.boolean().optional(),
  /** Replaces what has the same name, though it came from elsewhere. */
  replaces: z.boolean().optional(),
  /** By the column's number. */
  uses: z.record(z.string(), z.string()).optional(),
  /** The places of rows to leave out. */
  skipped: z.array(z.string()).optional(),
  name: z.string().max(120).optional(),
  dice: z.string().max(100).optional(),
})

export type ImportChoices = z.output<typeof choices>

const allChoices = z.array(choices)

/** What is cancelled, by the GM or by a later request, gives null. */
export const importShellRequests = {
  'import.choose': takes({ isFolder: z.boolean() }).gives<string[]>(),
  /** Reads files or pasted text, and keeps them for the requests that follow. */
  'import.read': takes({
    paths: z.array(z.string().min(1)).default([]),
    text: z.string().optional(),
    kinds: z.record(z.string(), z.enum([...NAMED_KINDS, 'apart'])).optional(),
  }).gives<true | null>(),
  'import.preview': takes({ choices: allChoices }).gives<ImportPart[] | null>(),
  'import.apply': takes({ choices: allChoices }).gives<true | null>(),
  /** Opens a campaign file that was dropped, or makes a new one from an archive. */
  'import.open': takes({ part: z.int().min(0) }),
  /** Stops whatever is under way, and forgets what was read. */
  'import.cancel': takes(),
  /** Gives the name of the file that was saved. */
  'export.creatures': takes({ cast: z.enum(CASTS), format: z.enum(TABLE_FORMATS) }).gives<
    string | null
  >(),
  /** Asks for a folder, and writes every page into it. */
  'export.vault': takes().gives<{ name: string; pages: number } | null>(),
  /** With `only`, no more than that record leads to. */
  'export.adventure': takes({ only: z.strictObject(recordRef).optional() }).gives<{
    name: string
    warnings: string[]
  } | null>(),
  'export.archive': takes().gives<{ name: string; warnings: string[] } | null>(),
}
