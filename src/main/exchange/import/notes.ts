import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { refTo } from '@main/campaign/core/links'
import { addNote, asNote, notes } from '@main/campaign/pages/notes'
import { writePage } from '@main/campaign/pages/pages'
import { sources } from '@main/campaign/pages/sources'
import { readsAsRooms, splitChapter } from '@main/campaign/rooms/chapter'
import { hashOf } from '@main/formats/notes/manifest'
import type { ReadNote, ReadNotes } from '@main/formats/notes/markdown-notes'
import { storePictures } from '@main/formats/pictures/picture-set'
import { mendLines } from '@shared/markdown/mend'
import { linksIn, picturesIn, renameLinks } from '@shared/markdown/references'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { count, folded } from '@shared/words'
import { contentOf, pageHashOf } from '../page-content'
import { sourceId } from './note-origins'
import { isAsItWas, picturesHashOf, planNotes } from './note-plan'
import type { NotePlan } from './note-plan'
import { someOf } from './preview-rows'
import { some } from '@main/formats/core/text'
import type { Staged, Staging } from './staging'

const HEADINGS = ['Title', 'Folder', 'Links', 'Pictures']

const TAKEN: NotePlan['fate'][] = ['new', 'update', 'same', 'both']

/** A new note is the GM's alone. */
const added = (table: CampaignTable, file: ReadNote, title: string): Ref =>
  ref(notes.kind, addNote(table, { ...file, title }, () => false).id)

/** Gives the page that the file now stands for, and that page's hash when the two last agreed. */
function carryOut(
  table: CampaignTable,
  plan: NotePlan,
  read: ReadNotes,
): { page: Ref; pageHash: string } {
  const { file, fate, origin, page, title } = plan
  if (!page || (fate === 'both' && !origin))
    return { page: added(table, file, title), pageHash: pageHashOf(file) }

  const note = asNote(page)
  const { body, aliases, properties, folder } = file
  if (note) note.title = title
  if (note && read.isWhole && origin?.path !== file.path) note.folder = folder
  if (fate === 'update' && note) Object.assign(note, { body, aliases, properties })
  else if (fate === 'update') writePage(table, refTo(page), body)
  const isApart = origin && (fate === 'both' || (fate === 'same' && isAsItWas(file, origin)))
  return { page: refTo(page), pageHash: isApart ? origin.pageHash : pageHashOf(contentOf(page)) }
}

function remember(
  table: CampaignTable,
  read: ReadNotes,
  plan: NotePlan,
  outcome: { page: Ref; pageHash: string },
): void {
  if (read.location === undefined) return
  const { file, origin } = plan
  const id = sourceId(read, file.path)
  // A file imported alone is still part of the vault that it came with.
  const earlier = read.isWhole ? undefined : table.records.find(sources, id)
  table.records.put(sources, {
    id,
    vault: earlier?.vault ?? hashOf(read.location),
    path: earlier?.path ?? file.path,
    title: file.ownTitle,
    fileHash: file.fileHash,
    picturesHash: picturesHashOf(file),
    exportHash: origin?.exportHash,
    ...outcome,
  })
}

function asChapter({ notes: [note, another], pictures }: ReadNotes): Staged['chapter'] {
  if (!note || another) return undefined
  const text = `# ${note.title}\n\n${note.body}`
  const { rooms } = splitChapter(mendLines(text))
  return readsAsRooms(rooms)
    ? { text, rooms: rooms.length, hasPictures: pictures.size > 0 }
    : undefined
}

export async function stageNotes(staging: Staging, read: ReadNotes): Promise<Staged> {
  const { table, checkpoint } = staging
  const { plans, claim } = await planNotes(staging, read)
  const byFate = Map.groupBy(plans, ({ fate }) => fate)
  const taken = plans.filter(({ fate }) => TAKEN.includes(fate))
  const titles = new Map(plans.map(({ file, title }) => [folded(file.title), title]))
  const linked = (text: string): string =>
    renameLinks(text, (name) => {
      const title = titles.get(folded(name)) ?? name
      return folded(title) === folded(name) ? name : title
    })

  const conflicts: string[] = []
  for (const [done, plan] of taken.entries()) {
    await checkpoint('Taking in the notes', 0.5 + done / taken.length / 2)
    const { fate, origin, title } = plan
    const file = {
      ...plan.file,
      body: linked(plan.file.body),
      properties: linked(plan.file.properties),
    }
    remember(table, read, plan, carryOut(table, { ...plan, file }, read))
    if (fate !== 'both' || !origin) continue
    const copy = claim(`${title} (from the vault)`)
    added(table, { ...file, aliases: [] }, copy)
    conflicts.push(
      `“${title}” was changed both here and in ${file.path}. Both are kept: the file’s text is in “${copy}”.`,
    )
  }
  for (const text of conflicts) table.log({ kind: 'ruling', text, audience: 'gm', tone: 'warn' })

  const report = (which: NotePlan[] | undefined, words: (titles: string) => string): string[] =>
    which?.length ? [words(some(which.map(({ title }) => title)))] : []
  const namesakes = taken.filter(
    ({ origin, fate, file, title }) =>
      !origin && fate !== 'same' && folded(title) !== folded(file.title),
  )
  const rows = plans
    .toSorted((a, b) => Number(a.fate === 'same') - Number(b.fate === 'same'))
    .map(({ file: { folder, body }, place, fate, title }) => {
      const counts = [linksIn(body), picturesIn(body)].map(({ length }) => String(length || ''))
      return { place, fate, cells: [title, folder, ...counts] }
    })

  return {
    kind: 'notes',
    summary: taken.length > 0 || byFate.has('deleted') ? count(taken.length, 'note') : '',
    warnings: [
      ...conflicts,
      ...report(byFate.get('update'), (titles) => `Replaces ${titles}.`),
      ...report(
        namesakes,
        (titles) => `Something else here has the same name, and is kept. The new: ${titles}.`,
      ),
      ...report(
        byFate.get('deleted'),
        (titles) => `Deleted here and unchanged in the vault, so left out: ${titles}.`,
      ),
      ...read.warnings,
    ],
    problems: [
      ...read.problems,
      ...report(byFate.get('wrong'), (titles) => `Too long for one note: ${titles}.`),
    ],
    grid: {
      columns: HEADINGS.map((heading, index) => ({ index, heading })),
      uses: [],
      ...someOf(rows),
    },
    namesakes: plans.filter(({ isNamesake }) => isNamesake).length,
    chapter: asChapter(read),
    finish: () => storePictures(table.store, read.pictures),
  }
}
