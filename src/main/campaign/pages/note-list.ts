import { z } from 'zod'
import { foldersDownTo, NOTE_KIND_NAMES, NOTE_KINDS } from '@shared/notes'
import type { NoteList, Shelf } from '@shared/notes'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { readName } from '../core/reads'
import { byTitle } from '../records/rows'
import { newNoteSchema, notes, tagsOf } from './notes'

const listedSchema = newNoteSchema
  .pick({ title: true, aliases: true, folder: true, kind: true })
  .extend({ id: z.string() })

type Listed = z.output<typeof listedSchema>

/** Without their texts, which in a large vault come to megabytes. */
function listed({ records, store }: CampaignTable): Listed[] {
  records.reads.add(readName.kind(notes))
  return store.records
    .fields(notes.kind, Object.keys(listedSchema.shape))
    .flatMap((fields) => listedSchema.safeParse(fields).data ?? [])
}

/** Those with a `#tag`; or with the words in their names or, if there are none, in their texts. */
function sought(table: CampaignTable, all: Listed[], query: string): Listed[] {
  const withWords = (): Listed[] => {
    const ids = new Set(table.store.search.records(notes.kind, query, Number.MAX_SAFE_INTEGER))
    return all.filter(({ id }) => ids.has(id))
  }
  const [, tag] = /^#(\S+)$/.exec(folded(query)) ?? []
  if (tag)
    return withWords()
      .flatMap(({ id }) => table.records.find(notes, id) ?? [])
      .filter((note) => tagsOf(note).some((each) => `${folded(each)}/`.startsWith(`${tag}/`)))
  const words = folded(query).split(' ')
  const hasWords = (text: string): boolean => words.every((word) => folded(text).includes(word))
  const named = all.filter(({ title, aliases }) => [title, ...aliases].some(hasWords))
  return named.length > 0 ? named : withWords()
}

/** A search opens every folder that has something to show. */
export function noteList(
  table: CampaignTable,
  { query, most, open }: { query: string; most: number; open: string[] },
): NoteList {
  const all = listed(table)
  const isSearch = query.trim() !== ''
  const byFolder = Map.groupBy(isSearch ? sought(table, all, query) : all, ({ folder }) => folder)
  const isOpen = (folder: string): boolean => isSearch || open.includes(folder)

  const shelf = (name: string, held: Listed[] = []): Shelf => ({
    name,
    isOpen: true,
    notes: byTitle(held)
      .slice(0, most)
      .map(({ id, title, kind }) => ({ id, title, kind })),
    more: Math.max(0, held.length - most),
  })
  const paths = new Set([...byFolder.keys()].filter(Boolean).flatMap(foldersDownTo))
  // With a tab for each slash, a folder sorts straight after the one that it is in.
  const folders = byTitle(
    [...paths].map((folder) => ({ folder, title: folder.replaceAll('/', '\t') })),
  )
    .filter(({ folder }) => foldersDownTo(folder).slice(0, -1).every(isOpen))
    .map(({ folder }) => ({
      ...shelf(folder.split('/').at(-1) ?? '', isOpen(folder) ? byFolder.get(folder) : []),
      folder,
      isOpen: isOpen(folder),
    }))
  const kinds = NOTE_KINDS.map((kind) =>
    shelf(
      NOTE_KIND_NAMES[kind].many,
      byFolder.get('')?.filter((note) => note.kind === kind),
    ),
  ).filter((each) => each.notes.length > 0)
  return { oldestId: all[0]?.id ?? null, shelves: [...folders, ...kinds] }
}
