/** What becomes of each file of a vault. What was written in Bothy is never written over unasked. */
import { join } from 'node:path'
import type { Found } from '@main/campaign/core/draft'
import { titleOf } from '@main/campaign/core/record-index'
import { asNote, freeTitle, notes } from '@main/campaign/pages/notes'
import { pagePathOf } from '@main/campaign/pages/pages'
import { hashOf } from '@main/formats/notes/manifest'
import type { ReadNote, ReadNotes } from '@main/formats/notes/markdown-notes'
import type { PreviewRow } from '@shared/imports'
import { LONGEST_TITLE } from '@shared/journal'
import { picturesIn } from '@shared/markdown/references'
import { LONGEST_PAGE } from '@shared/pages'
import { folded } from '@shared/words'
import { contentOf, pageHashOf } from '../page-content'
import { originsOf } from './note-origins'
import type { Origin } from './note-origins'
import { nameFrom } from './replacements'
import type { Staging } from './staging'

export interface NotePlan {
  file: ReadNote
  /** As the preview names its row. */
  place: string
  /** With `both`, the file is added beside the page. */
  fate: PreviewRow['fate']
  origin?: Origin
  /** The page that came from this file or, with no origin, a note that has its title. */
  page?: Found
  /** The title that links to this file lead to. */
  title: string
  /** Another note has its title, which the GM may choose to replace. */
  isNamesake: boolean
}

export const picturesHashOf = ({ body }: ReadNote): string => hashOf(...picturesIn(body))

export const isAsItWas = (file: ReadNote, origin?: Origin): boolean =>
  file.fileHash === origin?.fileHash &&
  (origin.picturesHash ?? picturesHashOf(file)) === picturesHashOf(file)

function fateOf(
  file: ReadNote,
  { isWhole }: ReadNotes,
  origin?: Origin,
  page?: Found,
): NotePlan['fate'] {
  if (file.body.length > LONGEST_PAGE) return 'wrong'
  if (!page) return isWhole && isAsItWas(file, origin) ? 'deleted' : 'new'
  const pageHash = pageHashOf(contentOf(page))
  if (isAsItWas(file, origin) || pageHash === pageHashOf(file)) return 'same'
  return pageHash === origin?.pageHash && pagePathOf(page.of) ? 'update' : 'both'
}

/** `claim` gives a title that no note has or will have. */
export async function planNotes(
  { table, choices, checkpoint }: Staging,
  read: ReadNotes,
): Promise<{ plans: NotePlan[]; claim(title: string): string }> {
  const origins = originsOf(table, read)
  const spokenFor = new Set([...origins.values()].map(({ page }) => page?.id))
  const byTitle = new Map(table.records.all(notes).map((note) => [folded(note.title), note]))
  const taken = new Set(byTitle.keys())
  const skipped = new Set(choices.skipped)

  const isTaken = (title: string): boolean => taken.has(folded(title))

  function claim(wanted: string): string {
    const title = freeTitle(wanted, isTaken)
    taken.add(folded(title))
    return title
  }

  function pageFor(file: ReadNote, origin?: Origin): Found | undefined {
    if (origin) return origin.page ? table.records.at(origin.page) : undefined
    const value = byTitle.get(folded(file.title))
    return value && !spokenFor.has(value.id) ? { of: notes, id: value.id, value } : undefined
  }

  const plans: NotePlan[] = []
  for (const file of read.notes) {
    await checkpoint('Checking the notes', plans.length / read.notes.length / 2)
    const [origin, place] = [origins.get(file), `note ${plans.length + 1}`]
    const page = pageFor(file, origin)
    const found = fateOf(file, read, origin, page)
    const isNamesake = found === 'both' && !origin
    const isReplaced = isNamesake && choices.replaces
    const fate = skipped.has(place) ? 'skipped' : isReplaced ? 'update' : found
    const held = (page && titleOf(page.of, page.value)) ?? file.title
    const isRenamed =
      page &&
      asNote(page) &&
      fate !== 'skipped' &&
      held === origin?.title &&
      folded(held) !== folded(file.ownTitle)
    const isAdded = fate === 'new' || (fate === 'both' && !origin)
    const wanted = isTaken(file.title)
      ? nameFrom(join(read.location ?? '', file.path), file.title, LONGEST_TITLE, isTaken)
      : file.title
    const title = isAdded || isRenamed ? claim(wanted) : held
    plans.push({
      file,
      place,
      fate,
      origin,
      page,
      title,
      isNamesake,
    })
  }
  return { plans, claim }
}
