import { z } from 'zod'
import { AMENDMENT, STARRED } from '@main/storage/log'
import type { Amendment, JournalEntry } from '@shared/journal'
import { refuse } from '@shared/refusal'
import { collection } from '../core/collection'
import type { Context } from '../core/context'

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
  parentOf: ({ isStarred }) => (isStarred ? STARRED : ''),
  wordsOf: ({ text }) => text ?? '',
})

export const entryWithId = ({ store }: Context, id: number): JournalEntry =>
  store.log.entry(id) ?? refuse('That entry is no longer in the log.')

/** The record laid over an entry, to be edited in place. */
export function amendmentOf({ draft }: Context, entry: JournalEntry): Amendment {
  const id = String(entry.id)
  return draft.find(amendments, id) ?? draft.put(amendments, amendments.schema.parse({ id }))
}

type Amending = Partial<Pick<JournalEntry, 'text' | 'audience' | 'isStarred'>>

export function amend(context: Context, id: number, { text, audience, isStarred }: Amending): void {
  const entry = entryWithId(context, id)
  if (text !== undefined) {
    const written = entry.firstText ?? entry.text
    const wanted = text.replace(/\s+/g, ' ').trim() || written
    if (wanted !== entry.text) amendmentOf(context, entry).text = wanted === written ? null : wanted
    context.label = 'Reword an entry'
  }
  if (audience && audience !== entry.audience) {
    amendmentOf(context, entry).audience = audience
    context.label = audience === 'gm' ? 'Make an entry GM only' : 'Show an entry to everyone'
  }
  if (isStarred !== undefined && isStarred !== Boolean(entry.isStarred)) {
    amendmentOf(context, entry).isStarred = isStarred
    context.label = isStarred ? 'Star an entry' : 'Unstar an entry'
  }
}
