/** Any record as a page. All of it follows from what its kind declares. */
import { slotsAt, textsAt } from '@main/rules/core/paths'
import type { Collection, Kind } from '@main/rules/core/records'
import { LONGEST_PAGE } from '@shared/pages'
import type { LinkTarget, PageView } from '@shared/pages'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { RandomTable } from '@shared/road/random-tables'
import { bestiary, findAnyone } from '../characters/bestiary'
import type { CampaignTable } from '../core/campaign-table'
import type { Found } from '../core/draft'
import { namesakes, recordAt, refTo } from '../core/links'
import { nounOf } from '../core/record-index'
import { rowOf } from '../records/rows'
import { randomTables } from '../road/calendar-records'
import { marksOn } from './marks'
import { asNote } from './notes'

/** Where a kind keeps its page, if that is one piece of prose. */
export const pagePathOf = ({ prose: [path] = [] }: Kind): string | undefined =>
  path?.includes('*') ? undefined : path

const asRandomTable = (found?: Found): RandomTable | undefined =>
  found?.of.kind === randomTables.kind ? (found.value as RandomTable) : undefined

export const randomTableAt = (table: CampaignTable, ref: Ref): RandomTable | undefined =>
  asRandomTable(recordAt(table, ref))

function tableMarkdown({ dice, rows }: RandomTable): string {
  const lines = rows.map(({ from, to, text }) => [
    from === to ? from : `${from}–${to}`,
    text.replace(/\s+/g, ' ').replace(/\\?\|/g, '\\|'),
  ])
  return [[dice, 'Result'], ['---', '---'], ...lines]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}

/** A record with prose in several parts, such as a table's rows, reads as one page. */
export function proseOf(found: Found): string {
  const { of, value } = found
  const [path, random] = [pagePathOf(of), asRandomTable(found)]
  if (random) return tableMarkdown(random)
  if (path || !of.prose?.[0]) return textsAt(value, path).join('')
  const headings = of.headings?.[0] ? slotsAt(value, of.headings[0]) : []
  return slotsAt(value, of.prose[0])
    .flatMap((part, at) =>
      [headings[at] ? `## ${headings[at].value}` : [], String(part.value)].flat(),
    )
    .join('\n\n')
}

const titleOf = (found: Found): string => rowOf(found)?.title ?? ''

export function pageOf(table: CampaignTable, ref: Ref): PageView | null {
  const found = recordAt(table, ref)
  if (!found) return null
  const isOwn = table.records.at(ref) !== undefined
  return {
    ref,
    title: titleOf(found),
    noun: nounOf(found.of, found.value),
    text: proseOf(found),
    canWrite: isOwn && pagePathOf(found.of) !== undefined,
    canRename: isOwn && found.of.title !== undefined,
    marks: marksOn(table, ref),
  }
}

/** Every note, and every other record of the campaign's that has something written in it. */
export function allPages(table: CampaignTable): Found[] {
  const all = table.drafts.registry.kinds
    .filter(({ prose }) => prose)
    .flatMap((of) =>
      table.records.all(of as Collection).map((value) => ({ of, id: value.id, value })),
    )
  // A foe that was drawn from the bestiary has only a copy of the entry's words.
  const entries = new Set(bestiary(table).map(({ notes }) => notes))
  const isCopy = ({ of, id }: Found): boolean => {
    const who = of.kind === 'character' ? table.find(id) : undefined
    return who?.role === 'foe' && entries.has(who.notes)
  }
  return all.filter((found) => asNote(found) ?? (proseOf(found).trim() !== '' && !isCopy(found)))
}

export function linkTarget(table: CampaignTable, name: string): LinkTarget | null {
  const all = namesakes(table, name).map(refTo)
  const creature = all.find(
    ({ kind, id }) => kind === 'character' && findAnyone(table, id)?.role === 'template',
  )
  const item = all.find(({ kind }) => kind === table.ruleset.gear.items.kind)
  return all[0] ? { ref: all[0], creature, item } : null
}

function setField(
  table: CampaignTable,
  ref: Ref,
  pathOf: (of: Kind) => string | undefined,
  text: string,
): void {
  const found = table.records.at(ref) ?? refuse('That page is no longer here.')
  const path = pathOf(found.of)
  const [slot] = path ? slotsAt(found.value, path) : []
  if (!slot) refuse(`That ${nounOf(found.of, found.value)} cannot be written here.`)
  slot.set(text)
  table.label = `Edit “${titleOf(found)}”`
}

export function writePage(table: CampaignTable, ref: Ref, text: string): void {
  if (text.length > LONGEST_PAGE)
    refuse(`A page can hold ${LONGEST_PAGE.toLocaleString('en')} letters.`)
  setField(table, ref, pagePathOf, text)
}

/** The links to it follow when the step is committed. */
export const renamePage = (table: CampaignTable, ref: Ref, title: string): void =>
  setField(table, ref, (of) => of.title, title)
