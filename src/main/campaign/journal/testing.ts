import type { JournalEntry, LogFilter } from '@shared/journal'
import type { GameEvent } from '@shared/log'
import type { Campaign } from '../campaign'

export const entriesOf = ({ dispatcher }: Campaign, filter: LogFilter = {}): JournalEntry[] => [
  ...dispatcher.store.log.scan(filter, 'on'),
]

/** The latest entry with these words in it. */
export function entrySaying(campaign: Campaign, words: string): JournalEntry {
  const entry = entriesOf(campaign).findLast(({ text }) => text.includes(words))
  if (!entry) throw new Error(`Nothing in the log says “${words}”.`)
  return entry
}

type Happening = Omit<GameEvent, 'audience'> & Partial<GameEvent>

/** Logs events as the rules would, in one step. */
export const happen = ({ dispatcher }: Campaign, ...events: Happening[]): void =>
  dispatcher.transact('Something happens', (table) =>
    events.forEach((event) => table.log({ audience: 'everyone', ...event })),
  )
