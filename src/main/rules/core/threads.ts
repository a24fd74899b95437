/** Threads, for any rule that opens or closes one. */
import type { z } from 'zod'
import type { GameEvent, Mention, Verb } from '@shared/log'
import { THREAD_KIND_NAMES } from '@shared/thread-terms'
import { segmentSchema, threadSchema } from '@shared/threads'
import type { Segment, Thread } from '@shared/threads'
import { paused, started } from './clocks'
import { collection } from './records'
import type { Records, Upgrading } from './records'
import type { Table } from './table'

interface ThreadOfFormat1 {
  id: string
  segments?: { state?: string }[]
}

function withSegmentsApart({ segments = [], ...thread }: ThreadOfFormat1, { add }: Upgrading) {
  for (const [order, segment] of segments.entries())
    add('segment', { ...segment, id: `${thread.id}/${order}`, threadId: thread.id, order })
  const isOver = segments.length > 0 && segments.every(({ state }) => state === 'done')
  return { ...thread, isOpen: !isOver }
}

export const threads = collection({
  kind: 'thread',
  noun: 'thread',
  schema: threadSchema,
  upgrades: [withSegmentsApart],
  refs: [{ at: 'personId', to: 'character', onDelete: 'clear' }],
  keys: ['isOpen'],
  title: 'title',
  words: ['outcome', 'clock.whenFull'],
  prose: ['text'],
  nounOf: ({ kind }) => kind,
  prepared: ({ clock, ...thread }) => ({
    ...thread,
    isOpen: true,
    outcome: '',
    clock: clock && { ...clock, filled: 0, secondsRun: 0, runsSince: null },
  }),
})

export const segments = collection({
  kind: 'segment',
  noun: 'Segment',
  schema: segmentSchema,
  refs: [{ at: 'threadId', to: 'thread', onDelete: 'delete' }],
  keys: ['state'],
  title: 'title',
  words: ['region'],
  prose: ['notes'],
  prepared: (segment): Segment =>
    segment.state === 'done'
      ? { ...segment, state: segment.order === 0 ? 'ready' : 'waiting' }
      : segment,
})

/** Oldest first. */
export const openThreads = (records: Records): Thread[] => records.allWith(threads, 'isOpen', true)

export const segmentsOf = (records: Records, threadId: string): Segment[] =>
  records.allWith(segments, 'threadId', threadId).sort((a, b) => a.order - b.order)

type Teller = Pick<Table, 'records' | 'now' | 'find' | 'log' | 'newId'>

/** Logs something of a thread, for the players too if they know of it. */
export function tellOf(
  table: Teller,
  thread: Thread,
  event: Pick<GameEvent, 'text'> & Partial<GameEvent>,
): void {
  const person = thread.personId === null ? undefined : table.find(thread.personId)
  const about: Mention[] = [{ kind: threads.kind, id: thread.id, name: thread.title }]
  if (person) about.push({ kind: 'character', id: person.id, name: person.name })
  table.log({ kind: 'note', audience: thread.isSecret ? 'gm' : 'everyone', about, ...event })
}

const sentence = (words: string): string => (/[.!?…”]$/.test(words) ? words : `${words}.`)

const tallyOf = ({ id, title }: Thread, verb: Verb) => [
  { verb, what: title, amount: 1, ref: { kind: threads.kind, id } },
]

function announce(table: Teller, thread: Thread): void {
  const text = sentence(`${THREAD_KIND_NAMES[thread.kind].one}: ${thread.title}`)
  const verb = ['quest', 'promise', 'debt'].includes(thread.kind) ? 'promised' : 'learnt'
  tellOf(table, thread, { text, tallies: thread.isSecret ? undefined : tallyOf(thread, verb) })
}

export type NewSegment = Omit<z.input<typeof segmentSchema>, 'id' | 'threadId' | 'order'>

export type NewThread = Omit<z.input<typeof threadSchema>, 'id'> & { segments?: NewSegment[] }

/** It is ready at once, unless an earlier one is still to be run. */
export function addSegment(table: Teller, threadId: string, segment: NewSegment): Segment {
  const earlier = segmentsOf(table.records, threadId)
  const state = earlier.every((each) => each.state === 'done') ? 'ready' : 'waiting'
  const order = (earlier.at(-1)?.order ?? -1) + 1
  const whole = { state, ...segment, id: table.newId(), threadId, order }
  return table.records.put(segments, segmentSchema.parse(whole))
}

/** As preparation: nothing is logged, and its clock waits to be started. */
export function addThread(table: Teller, { segments = [], ...fields }: NewThread): Thread {
  const thread = table.records.put(threads, threadSchema.parse({ ...fields, id: table.newId() }))
  for (const segment of segments) addSegment(table, thread.id, segment)
  return thread
}

/** In play: it is logged, and its clock starts now. It is a secret quest unless told otherwise. */
export function openThread(table: Teller, fields: NewThread): Thread {
  const thread = addThread(table, fields)
  thread.clock &&= started(thread.clock, table.now)
  announce(table, thread)
  return thread
}

export function makeKnown(table: Teller, thread: Thread): void {
  thread.isSecret = false
  announce(table, thread)
}

export function closeThread(table: Teller, thread: Thread, outcome = ''): void {
  Object.assign(thread, { isOpen: false, outcome })
  thread.clock &&= paused(thread.clock, table.now)
  const text = [`Settled: ${thread.title}`, outcome].filter(Boolean).map(sentence).join(' ')
  tellOf(table, thread, { text, tallies: tallyOf(thread, 'settled') })
}

/** The ids of the campaign's actions that the log offers as buttons. */
export const THREAD_ACTIONS = { close: 'close-thread' } as const

export const closeButton = ({ id }: Thread): GameEvent['button'] => ({
  label: 'Close it',
  call: { id: THREAD_ACTIONS.close, answers: { thread: id } },
})
