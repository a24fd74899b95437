import { readProperties } from '@main/formats/notes/note-file'
import type { pageRequests } from '@shared/contract/pages'
import { textOf } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { linksIn } from '@shared/markdown/references'
import { refuse } from '@shared/refusal'
import { command, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { followLink } from '../core/links'
import { entriesSaying } from '../journal/search'
import { noteList } from './note-list'
import { addNote, factsOf, notes } from './notes'

const MOST_MENTIONS = 5
const MOST_HEADINGS = 100
const MOST_UNWRITTEN = 30

type NoteRequests = Pick<typeof pageRequests, keyof typeof pageRequests & `note.${string}`>

const tidyFolder = (typed: string): string =>
  typed
    .split(/[/\\]/)
    .map((name) => name.trim())
    .filter(Boolean)
    .join('/')

export const noteHandlers: Handlers<NoteRequests> = {
  'note.list': view(noteList),
  'note.view': view((table, { id }) => {
    const note = table.records.find(notes, id)
    if (!note) return null
    const { body, ...rest } = note
    return {
      ...rest,
      facts: factsOf(note),
      contents: [...body.matchAll(/^#{1,3} +(.+)/gm)]
        .slice(0, MOST_HEADINGS)
        .map(([heading]) => textOf(parsePage(heading, 'gm'))),
      unwritten: linksIn(body)
        .filter((name) => !followLink(table, name))
        .slice(0, MOST_UNWRITTEN),
      mentions: entriesSaying(table, note.title, MOST_MENTIONS),
    }
  }),
  'note.create': command('Add a note', (table, given) => addNote(table, given).id),
  'note.set': command(
    'Edit a note',
    (table, { id, kind, audience, folder, aliases, properties }) => {
      const note = table.records.get(notes, id)
      if (properties?.trim() && !readProperties(properties))
        refuse('Write each property on a line of its own, as in “age: 71”.')
      note.kind = kind ?? note.kind
      note.audience = audience ?? note.audience
      note.folder = tidyFolder(folder ?? note.folder)
      note.aliases = aliases?.map((alias) => alias.trim()).filter(Boolean) ?? note.aliases
      note.properties = properties?.trimEnd() ?? note.properties
      table.label = `Edit “${note.title}”`
    },
  ),
  'note.remove': command('Delete a note', (table, { id }) => {
    table.label = `Delete “${table.records.get(notes, id).title}”`
    table.records.remove(notes, id)
  }),
}
