import { z } from 'zod'
import type { PlayPattern } from '../markdown/plays'
import { NOTE_KINDS } from '../notes'
import type { NoteList, NoteView } from '../notes'
import type { LinkTarget, PageView } from '../pages'
import { recordRef } from './records'
import { id, takes } from './request'

const ref = z.strictObject(recordRef)
const name = z.string().max(1000)

export const pageRequests = {
  'page.view': takes({ ref }).gives<PageView | null>(),
  /** Each name with where it leads, if anywhere. */
  'page.links': takes({ names: z.array(z.string()) }).gives<[string, LinkTarget | null][]>(),
  'page.patterns': takes().gives<PlayPattern[]>(),
  'page.write': takes({ ref, text: z.string() }),
  'page.rename': takes({ ref, title: name }),
  'page.tick': takes({ ref, task: z.int().min(0), isDone: z.boolean() }),

  /** Those that the query finds, or else those of the open folders: at most so many a shelf. */
  'note.list': takes({
    query: name,
    most: z.int().min(1),
    open: z.array(z.string()).default([]),
  }).gives<NoteList>(),
  'note.view': takes({ id }).gives<NoteView | null>(),
  'note.create': takes({ title: name, kind: z.enum(NOTE_KINDS).optional() }).gives<string>(),
  'note.set': takes({
    id,
    kind: z.enum(NOTE_KINDS).optional(),
    audience: z.enum(['everyone', 'gm']).optional(),
    folder: name.optional(),
    aliases: z.array(name).optional(),
    properties: z.string().max(20_000).optional(),
  }),
  'note.remove': takes({ id }),
}
