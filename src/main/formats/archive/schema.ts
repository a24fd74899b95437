/** A whole campaign as open JSON and images. `docs/formats.md` describes it. */
import { z } from 'zod'
import { actionCall } from '@shared/contract/request'
import { EVENT_KINDS } from '@shared/log'

export const ARCHIVE = { format: 'bothy-archive', version: 2, index: 'campaign.json' } as const

const entrySchema = z.looseObject({
  id: z.int().min(1),
  kind: z.enum(EVENT_KINDS),
  text: z.string(),
  audience: z.enum(['everyone', 'gm']),
  who: z.array(z.object({ id: z.string(), name: z.string() })),
  /** The minute, and the second within it. */
  at: z.int(),
  second: z.int().min(0).max(59).optional(),
  writtenAt: z.number(),
  date: z.string(),
  moment: z.string(),
  fightId: z.string().nullable(),
  sessionId: z.string().nullable(),
  retells: z.object({ step: z.int(), after: z.int() }).optional(),
  detail: z.string().optional(),
  tallies: z
    .array(z.looseObject({ verb: z.string(), what: z.string(), amount: z.number() }))
    .optional(),
  button: z.looseObject({ label: z.string(), call: actionCall.optional() }).optional(),
})

export const archiveSchema = z.object({
  format: z.literal(ARCHIVE.format),
  version: z.int().max(ARCHIVE.version, 'it was made by a newer Bothy'),
  ruleset: z.string(),
  /** Of each kind of record and of the log's entries. One that is absent is 1. */
  versions: z.record(z.string(), z.int().min(1)).default({}),
  /** By kind, then by id. */
  records: z.record(z.string(), z.record(z.string(), z.record(z.string(), z.unknown()))),
  log: z
    .array(entrySchema)
    .refine(
      (log) => new Set(log.map(({ id }) => id)).size === log.length,
      'two entries share an id',
    ),
  /** By hash: a file inside the archive, or the picture itself. */
  pictures: z.record(
    z.string(),
    z.union([z.object({ file: z.string() }), z.object({ base64: z.string() })]),
  ),
})

export type ArchiveIndex = z.output<typeof archiveSchema>
