import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { AMENDMENT } from '@main/storage/log'
import type { Amendment, JournalEntry } from '@shared/journal'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'

export const amendments = collection<Amendment>({
  kind: AMENDMENT,
  noun: 'change to the log',
  schema: z.object({
    id: z.string(),
    text: z.string().nullable().default(null),
    audience: z.enum(['everyone', 'gm']).nullable().default(null),
    isStarred: z.boolean().default(false),
    isCorrected: z.boolean().default(false),
  }),
  keys: ['isStarred'],
  words: ['text'],
})

export const entryWithId = ({ store }: CampaignTable, id: number): JournalEntry =>
  store.log.entry(id) ?? refuse('That entry is no longer in the log.')

/** The record laid over an entry, to be edited in place. */
export function amendmentOf({ records }: CampaignTable, entry: JournalEntry): Amendment {
  const id = String(entry.id)
  return records.find(amendments, id) ?? records.put(amendments, amendments.schema.parse({ id }))
}

type Amending = Partial<Pick<JournalEntry, 'text' | 'audience' | 'isStarred'>>

export function amend(
  table: CampaignTable,
  id: number,
  { text, audience, isStarred }: Amending,
): void {
  const entry = entryWithId(table, id)
  if (text !== undefined) {
    const written = entry.firstText ?? entry.text
    const wanted = text.replace(/\s+/g, ' ').trim() || written
    if (wanted !== entry.text) amendmentOf(table, entry).text = wanted === written ? null : wanted
    table.label = 'Reword an entry'
  }
  if (audience && (audience !== entry.audience || entry.instead)) {
    amendmentOf(table, entry).audience = audience
    table.label = audience === 'gm' ? 'Make an entry GM only' : 'Show an entry to everyone'
  }
  if (isStarred !== undefined && isStarred !== Boolean(entry.isStarred)) {
    amendmentOf(table, entry).isStarred = isStarred
    table.label = isStarred ? 'Star an entry' : 'Unstar an entry'
  }
}
