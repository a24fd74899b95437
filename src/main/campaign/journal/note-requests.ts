import type { journalRequests } from '@shared/contract/journal'
import { linksIn } from '@shared/markdown/references'
import { command, view } from '../core/subject'
import type { Handlers } from '../core/subject'
import { linkable, linkFollower, notesLinkingTo, relink } from './links'
import { byTitle, noteList } from './note-list'
import { addNote, checkedBody, freeTitle, notes, takenByAnother } from './notes'
import { entriesSaying } from './search'

const MOST_MENTIONS = 5

type NoteRequests = Pick<typeof journalRequests, keyof typeof journalRequests & `note.${string}`>

export const noteHandlers: Handlers<NoteRequests> = {
  'note.list': view((context, { query, most }) => noteList(context, query, most)),
  'note.view': view((context, { id }) => {
    const note = context.draft.find(notes, id)
    if (!note) return null
    const follow = linkFollower(context)
    return {
      ...note,
      unwritten: linksIn(note.body).filter((name) => !follow(name)),
      mentions: entriesSaying(context, note.title, MOST_MENTIONS),
    }
  }),
  'note.backlinks': view((context, { name }) => byTitle(notesLinkingTo(context, name))),
  'note.linkable': view(linkable),
  'note.follow': view((context, { name }) => linkFollower(context)(name)),
  'note.create': command('Add a note', (context, given) => addNote(context, given).id),
  'note.set': command('Edit a note', (context, { id, title, body, kind, audience }) => {
    const note = context.draft.get(notes, id)
    if (body !== undefined) note.body = checkedBody(note.title, body)
    note.kind = kind ?? note.kind
    note.audience = audience ?? note.audience
    if (title !== undefined && title !== note.title) {
      const renamed = freeTitle(title, takenByAnother(context, id))
      relink(context, note.title, renamed)
      note.title = renamed
    }
    context.label = `Edit “${note.title}”`
  }),
  'note.remove': command('Delete a note', (context, { id }) => {
    context.label = `Delete “${context.draft.get(notes, id).title}”`
    context.draft.remove(notes, id)
  }),
}
