/** What can be asked of a record of any kind. */
import { z } from 'zod'
import type { Ref } from '../ref'
import { id, takes } from './request'

/** A record as a list names it. */
export interface RecordRow extends Ref {
  /** "creature", "map". */
  noun: string
  title: string
}

/** A record that is stored but does not fit its kind. It stays until the GM says otherwise. */
export interface Unreadable extends Ref {
  /** Which and why, as a sentence. */
  message: string
}

export const recordRef = { kind: id, id }

export const recordRequests = {
  /** Where a `[[link]]` with this name leads. */
  'record.follow': takes({ name: z.string().max(1000) }).gives<RecordRow | null>(),
  /** Everything that a link could name. */
  'record.linkable': takes().gives<RecordRow[]>(),
  /** What links or refers to it. */
  'record.backlinks': takes(recordRef).gives<RecordRow[]>(),
  /** What the log says of it, newest first. */
  'record.history': takes({ ...recordRef, most: z.int().min(1) }).gives<{
    lines: { id: number; date: string; text: string }[]
    hasMore: boolean
  }>(),
  'unreadable.list': takes().gives<Unreadable[]>(),
  'unreadable.discard': takes(recordRef),
}
