import { NOTE_KINDS } from '@shared/contract/journal'
import type { Note, NoteList } from '@shared/contract/journal'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { byTitle } from '../records/rows'
import { notes } from './notes'

/** Those with the words in their titles or, if there are none, in their texts. */
function sought(table: CampaignTable, all: Note[], query: string): Note[] {
  const words = folded(query).split(' ')
  const hasWords = (text: string): boolean => words.every((word) => text.includes(word))
  const named = all.filter(({ title }) => hasWords(folded(title)))
  if (named.length > 0) return named
  const ids = new Set(table.store.search.records(notes.kind, query, Number.MAX_SAFE_INTEGER))
  return all.filter(({ id }) => ids.has(id))
}

export function noteList(table: CampaignTable, query: string, most: number): NoteList {
  const all = table.records.all(notes)
  const found = query.trim() === '' ? all : sought(table, all, query)
  const shelves = NOTE_KINDS.map((kind) => {
    const rows = byTitle(found.filter((note) => note.kind === kind)).map(({ id, title }) => ({
      id,
      title,
    }))
    return { kind, notes: rows.slice(0, most), more: Math.max(0, rows.length - most) }
  })
  return { oldestId: all[0]?.id ?? null, shelves: shelves.filter(({ notes }) => notes.length > 0) }
}
