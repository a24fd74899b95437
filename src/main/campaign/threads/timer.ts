import { clockAt, dueAt, isFull } from '@main/rules/core/clocks'
import { closeButton, openThreads, tellOf } from '@main/rules/core/threads'
import type { Timer } from '@main/rules/core/timer'
import type { Thread } from '@shared/threads'
import type { CampaignTable } from '../core/campaign-table'

/** A clock is the GM's own, even where the players know of its thread. */
export function tellFull(table: CampaignTable, thread: Thread): void {
  const { title, clock } = thread
  const news = clock?.steps === 1 ? `Time is up: ${title}.` : `The clock is full: ${title}.`
  tellOf(table, thread, {
    text: [news, clock?.whenFull].filter(Boolean).join(' '),
    audience: 'gm',
    tone: 'bad',
    button: closeButton(thread),
  })
}

const dueOf = ({ clock }: Pick<Thread, 'clock'>): number =>
  (clock ? dueAt(clock) : undefined) ?? Infinity

export const bySoonest = (a: Thread, b: Thread): number => dueOf(a) - dueOf(b) || 0

export const clockTimer: Timer<CampaignTable> = {
  *elapse(table, { to }) {
    const due = openThreads(table.records).filter((thread) => dueOf(thread) <= to)
    for (const thread of due.sort(bySoonest)) {
      thread.clock &&= clockAt(thread.clock, to)
      if (thread.clock && isFull(thread.clock)) tellFull(table, thread)
    }
  },
  nextStop: ({ records }) =>
    openThreads(records).reduce((first, thread) => Math.min(first, dueOf(thread)), Infinity),
}
