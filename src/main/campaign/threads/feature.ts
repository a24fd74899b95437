import { reshaped } from '@main/rules/core/clocks'
import { addSegment, addThread, segments, segmentsOf, threads } from '@main/rules/core/threads'
import type { threadRequests } from '@shared/contract/threads'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { given } from '../road/given'
import { threadActions } from './actions'
import { threadPhrases } from './phrases'
import { addSample } from './sample'
import { clockTimer } from './timer'
import { clocksUnderWay, segmentRow, threadRow, threadRows } from './views'

const titled = (typed: string): { title: string } => ({
  title: typed.trim().slice(0, 200) || 'Untitled',
})

export const threadFeature: Feature<typeof threadRequests> = {
  kinds: () => [threads, segments],
  actions: threadActions,
  phrases: threadPhrases,
  timers: [clockTimer],
  addSample,
  handlers: {
    'thread.list': view((table, { isOpen }) => threadRows(table, isOpen)),
    'thread.clocks': view(clocksUnderWay),
    'thread.view': view((table, { id }) => {
      const thread = table.records.find(threads, id)
      return thread ? threadRow(table, thread) : null
    }),
    'thread.create': command(
      'Write a thread',
      (table, { title }) => addThread(table, titled(title)).id,
    ),
    'thread.set': command('Edit a thread', (table, { id, clock, ...changes }) => {
      const thread = Object.assign(table.records.get(threads, id), given(changes))
      if (changes.personId) table.character(changes.personId)
      if (clock !== undefined) thread.clock = clock && reshaped(thread.clock, table.now, clock)
      table.label = `Edit “${thread.title}”`
    }),
    'thread.remove': command('Delete a thread', ({ records }, { id }) =>
      records.remove(threads, id),
    ),

    'segment.view': view(({ records }, { id }) => {
      const segment = records.find(segments, id)
      const thread = segment && records.find(threads, segment.threadId)
      return segment && thread ? { ...segmentRow(segment), thread: thread.title } : null
    }),
    'segment.create': command('Add a Segment', (table, { threadId, title }) => {
      const { id } = table.records.get(threads, threadId)
      return addSegment(table, id, titled(title)).id
    }),
    'segment.set': command('Edit a Segment', ({ records }, { id, ...changes }) => {
      Object.assign(records.get(segments, id), given(changes))
    }),
    'segment.raise': command('Move a Segment up', ({ records }, { id }) => {
      const segment = records.get(segments, id)
      const above = segmentsOf(records, segment.threadId).findLast(
        ({ order }) => order < segment.order,
      )
      if (above) [above.order, segment.order] = [segment.order, above.order]
    }),
    'segment.remove': command('Delete a Segment', ({ records }, { id }) =>
      records.remove(segments, id),
    ),
  },
}
