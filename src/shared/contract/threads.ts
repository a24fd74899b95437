import { z } from 'zod'
import { THREAD_KINDS } from '../thread-terms'
import { clockShape, segmentState } from '../threads'
import type { SegmentRow, ThreadRow } from '../threads'
import { id, takes } from './request'

const title = z.string().max(1000).default('')

export const threadRequests = {
  /** Open ones by how soon they fall due, closed ones newest first. */
  'thread.list': takes({ isOpen: z.boolean() }).gives<ThreadRow[]>(),
  /** The open threads whose clocks are under way. */
  'thread.clocks': takes().gives<ThreadRow[]>(),
  'thread.view': takes({ id }).gives<ThreadRow | null>(),
  'thread.create': takes({ title }).gives<string>(),
  'thread.set': takes({
    id,
    kind: z.enum(THREAD_KINDS).optional(),
    personId: id.nullable().optional(),
    clock: z.strictObject(clockShape).nullable().optional(),
  }),
  'thread.remove': takes({ id }),

  'segment.view': takes({ id }).gives<(SegmentRow & { thread: string }) | null>(),
  'segment.create': takes({ threadId: id, title }).gives<string>(),
  'segment.set': takes({
    id,
    region: z.string().max(120).optional(),
    state: segmentState.optional(),
    runsTogether: z.boolean().optional(),
    altersMap: z.boolean().optional(),
  }),
  'segment.raise': takes({ id }),
  'segment.remove': takes({ id }),
}
