import { newNoteSchema, notes } from '@main/campaign/journal/notes'
import type { ReadNotes } from '@main/formats/notes/markdown-notes'
import { storePictures } from '@main/formats/pictures/picture-set'
import { LONGEST_NOTE } from '@shared/contract/journal'
import type { PreviewRow } from '@shared/imports'
import { LONGEST_TITLE } from '@shared/journal'
import { linksIn, picturesIn, replaceLinks } from '@shared/markdown/references'
import { capitalised, count, folded } from '@shared/words'
import { someOf } from './preview-rows'
import { Replacements } from './replacements'
import type { Staged, Staging } from './staging'

const HEADINGS = ['Title', 'Kind', 'Links', 'Pictures']

/** New notes are the GM's alone. One that is replaced keeps its title and its audience. */
export async function stageNotes(staging: Staging, read: ReadNotes): Promise<Staged> {
  const { table, choices, pace } = staging
  const replacements = new Replacements(staging, notes, {
    here: table.records.all(notes),
    nameOf: ({ title }) => title,
    longestName: LONGEST_TITLE,
  })
  const matched = read.notes.map((given) => {
    const { title: name, file, body } = given
    return {
      given,
      ...replacements.match({ name, file, key: '', equals: (note) => note.body === body }),
    }
  })
  // Notes that go by other titles here go on linking to each other.
  const renamed = new Map(
    matched.flatMap(({ given, name }) =>
      folded(name) === folded(given.title) ? [] : [[folded(given.title), name]],
    ),
  )
  const relinked = (name: string, words: string): string | undefined =>
    renamed.has(folded(name)) ? `[[${renamed.get(folded(name))}|${words}]]` : undefined

  const skipped = new Set(choices.skipped)
  const problems = [...read.problems]
  const rows: PreviewRow[] = []
  for (const { given, old, name: title, keep } of matched) {
    await pace('Checking the notes', rows.length / matched.length)
    const body = renamed.size > 0 ? replaceLinks(given.body, relinked) : given.body
    const counts = [linksIn(body), picturesIn(body)].map(({ length }) => String(length || ''))
    const place = `note ${rows.length + 1}`
    const row: PreviewRow = {
      place,
      cells: [title, capitalised(given.kind), ...counts],
      fate: 'skipped',
    }
    rows.push(row)
    if (skipped.has(place)) continue
    if (body.length > LONGEST_NOTE) {
      row.fate = 'wrong'
      problems.push(`“${title}” is too long for one note.`)
    } else
      row.fate = keep({
        ...(old ?? { ...newNoteSchema.parse(given), id: table.newId() }),
        title,
        body,
      })
  }

  const taken = rows.filter(({ fate }) => fate !== 'skipped' && fate !== 'wrong').length
  return {
    kind: 'notes',
    summary: taken > 0 ? count(taken, 'note') : '',
    warnings: [...replacements.warnings(), ...read.warnings],
    problems,
    grid: {
      columns: HEADINGS.map((heading, index) => ({ index, heading })),
      uses: [],
      ...someOf(rows),
    },
    namesakes: replacements.namesakes,
    finish: () => storePictures(table.store, read.pictures),
  }
}
