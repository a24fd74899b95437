import { z } from 'zod'

const SEGMENT_STATES = ['waiting', 'ready', 'done'] as const

const segmentSchema = z.object({
  title: z.string().trim().min(1).max(200),
  region: z.string().trim().max(120).default(''),
  notes: z.string().max(100_000).default(''),
  state: z.enum(SEGMENT_STATES).default('waiting'),
  /** Is run together with its Region's next ready Segment. */
  runsTogether: z.boolean().default(false),
  altersMap: z.boolean().default(false),
})

/** A plot told in Segments, each of which waits for the party in some Region. */
export const threadSchema = z.object({
  id: z.string(),
  title: z.string().trim().min(1).max(200),
  segments: z.array(segmentSchema).max(200).default([]),
})

export type Thread = z.output<typeof threadSchema>
export type Segment = Thread['segments'][number]
