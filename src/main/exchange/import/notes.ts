import { storePictures } from '@main/formats/pictures/picture-set'
import type { ReadNotes } from '@main/formats/notes/markdown-notes'
import type { PreviewRow } from '@shared/imports'
import { LONGEST_NOTE } from '@shared/contract/journal'
import type { Note } from '@shared/contract/journal'
import { linksIn, picturesIn, replaceLinks } from '@shared/markdown/references'
import { capitalised, count, folded } from '@shared/words'
import { addNote, notes } from '@main/campaign/journal/notes'
import { someOf } from './preview-rows'
import type { Staging, Staged } from './staging'

const HEADINGS = ['Title', 'Kind', 'Links', 'Pictures']

/** New notes are the GM's alone. One that is updated keeps its audience. */
export async function stageNotes(
  { table, choices, pace }: Staging,
  read: ReadNotes,
): Promise<Staged> {
  const here = new Map(table.records.all(notes).map((note) => [folded(note.title), note]))
  // Asking the draft would read all the notes again for each one added.
  const titles = new Set(here.keys())
  const isTaken = (title: string): boolean => titles.has(folded(title))
  const skipped = new Set(choices.skipped)
  const problems = [...read.problems]
  const taken: Note[] = []
  const renamed = new Map<string, string>()
  const rows: PreviewRow[] = []

  for (const given of read.notes) {
    await pace('Checking the notes', rows.length / read.notes.length)
    const { title, kind, body } = given
    const old = choices.keepsBoth ? undefined : here.get(folded(title))
    const cells = [
      title,
      capitalised(kind),
      ...[linksIn(body), picturesIn(body)].map(({ length }) => String(length || '')),
    ]
    const place = `note ${rows.length + 1}`
    const fate = skipped.has(place)
      ? 'skipped'
      : body.length > LONGEST_NOTE
        ? 'wrong'
        : old
          ? 'update'
          : 'new'
    rows.push({ place, cells, fate })
    if (fate === 'wrong') problems.push(`“${title}” is too long for one note.`)
    if (fate === 'wrong' || fate === 'skipped') continue
    const note = old ? Object.assign(old, { body }) : addNote(table, given, isTaken)
    titles.add(folded(note.title))
    if (folded(note.title) !== folded(title)) renamed.set(folded(title), note.title)
    taken.push(note)
  }
  // Notes that are added beside their namesakes go on linking to each other.
  for (const note of renamed.size > 0 ? taken : []) {
    note.body = replaceLinks(note.body, (name, words) =>
      renamed.has(folded(name)) ? `[[${renamed.get(folded(name))}|${words}]]` : undefined,
    )
  }

  return {
    kind: 'notes',
    summary: taken.length > 0 ? count(taken.length, 'note') : '',
    warnings: read.warnings,
    problems,
    grid: {
      columns: HEADINGS.map((heading, index) => ({ index, heading })),
      uses: [],
      ...someOf(rows),
    },
    namesakes: read.notes.filter(({ title }) => here.has(folded(title))).length,
    finish: () => storePictures(table.store, read.pictures),
  }
}
