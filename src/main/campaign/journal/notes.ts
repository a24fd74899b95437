import { z } from 'zod'
import { collection } from '@main/rules/core/records'
import { LONGEST_NOTE, NOTE_KINDS } from '@shared/contract/journal'
import { LONGEST_TITLE } from '@shared/journal'
import type { Note } from '@shared/contract/journal'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { nameKey } from '../core/record-index'

export const newNoteSchema = z.object({
  title: z.string(),
  body: z.string().default(''),
  kind: z.enum(NOTE_KINDS).default('other'),
  audience: z.enum(['everyone', 'gm']).default('gm'),
})

export const notes = collection<Note>({
  kind: 'note',
  noun: 'note',
  schema: newNoteSchema.extend({ id: z.string() }),
  title: 'title',
  prose: ['body'],
  rankOf: () => 0,
})

type IsTaken = (title: string) => boolean

export const takenByAnother =
  ({ records }: CampaignTable, ownId?: string): IsTaken =>
  (title) =>
    records.withKey(nameKey(title)).some(({ of, id }) => of === notes && id !== ownId)

/** A title that a `[[link]]` can name, and that no other note has. */
export function freeTitle(wanted: string, isTaken: IsTaken): string {
  const plain = wanted.replace(/[[\]|#\s]+/g, ' ').trim()
  const stem = [...plain].slice(0, LONGEST_TITLE).join('').trim() || 'Untitled'
  let title = stem
  for (let copy = 2; isTaken(title); copy++) title = `${stem} ${copy}`
  return title
}

export const checkedBody = (title: string, body: string): string =>
  body.length <= LONGEST_NOTE
    ? body
    : refuse(
        `“${title}” is too long: a note can hold ${LONGEST_NOTE.toLocaleString('en')} letters.`,
      )

/** A note is the GM's alone unless it says otherwise. Its pictures must be in the store already. */
export function addNote(
  table: CampaignTable,
  given: z.input<typeof newNoteSchema>,
  isTaken = takenByAnother(table),
): Note {
  const note = newNoteSchema.parse(given)
  const title = freeTitle(note.title, isTaken)
  const body = checkedBody(title, note.body)
  return table.records.put(notes, { ...note, id: table.newId(), title, body })
}
