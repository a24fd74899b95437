import type { journalRequests } from '@shared/contract/journal'
import { linksIn } from '@shared/markdown/references'
import { command, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { followLink } from '../core/links'
import { noteList } from './note-list'
import { addNote, checkedBody, freeTitle, notes, takenByAnother } from './notes'
import { entriesSaying } from './search'

const MOST_MENTIONS = 5

type NoteRequests = Pick<typeof journalRequests, keyof typeof journalRequests & `note.${string}`>

export const noteHandlers: Handlers<NoteRequests> = {
  'note.list': view((table, { query, most }) => noteList(table, query, most)),
  'note.view': view((table, { id }) => {
    const note = table.records.find(notes, id)
    if (!note) return null
    return {
      ...note,
      unwritten: linksIn(note.body).filter((name) => !followLink(table, name)),
      mentions: entriesSaying(table, note.title, MOST_MENTIONS),
    }
  }),
  'note.create': command('Add a note', (table, given) => addNote(table, given).id),
  'note.set': command('Edit a note', (table, { id, title, body, kind, audience }) => {
    const note = table.records.get(notes, id)
    if (body !== undefined) note.body = checkedBody(note.title, body)
    note.kind = kind ?? note.kind
    note.audience = audience ?? note.audience
    if (title !== undefined && title !== note.title) {
      note.title = freeTitle(title, takenByAnother(table, id))
    }
    table.label = `Edit “${note.title}”`
  }),
  'note.remove': command('Delete a note', (table, { id }) => {
    table.label = `Delete “${table.records.get(notes, id).title}”`
    table.records.remove(notes, id)
  }),
}
