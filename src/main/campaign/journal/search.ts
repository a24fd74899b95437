/** One search of everything that the GM might be reaching for. */
import { party } from '@main/rules/core/table'
import type { Finder } from '@main/storage/search'
import type { Block } from '@shared/blocks'
import type { Hit } from '@shared/contract/journal'
import type { JournalEntry } from '@shared/journal'
import { sameRef } from '@shared/ref'
import { matcher, searchTerms } from '@shared/search'
import { capitalised, plural } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { followLink, refTo } from '../core/links'
import { searchKind } from '../records/search'
import { amendments } from './amendments'

const MOST_OF_A_KIND = 5
/** As many as a small screen shows without scrolling. */
const MOST_IN_ALL = 16

type Candidate = Omit<Hit, 'detail'> & { detail: string | (() => string) }

type Row = Pick<Hit, 'title' | 'detail'>

/** A list for each noun. Amendments are found as the entries that they reword. */
function recordHits(table: CampaignTable, query: string, find: Finder): Candidate[][] {
  const hits = table.drafts.registry.kinds
    .filter((of) => of !== amendments)
    .flatMap((of) => searchKind(table, of, query, MOST_OF_A_KIND * 4, find))
    .map((hit) => ({ ...hit, group: capitalised(plural(hit.noun)) }))
  return [...Map.groupBy(hits, ({ noun }) => noun).values()]
}

function rowsOf(block: Block): Row[] {
  switch (block.kind) {
    case 'table':
      return block.rows.map(([title = '', ...cells]) => ({
        title,
        detail: cells
          .flatMap((cell, at) => (cell ? `${block.columns[at + 1]} ${cell}` : []))
          .join(', '),
      }))
    case 'lines':
      return block.lines.map(({ label, text }) => ({ title: label, detail: text }))
    case 'list':
      return block.items.map(({ text, detail = '' }) => ({ title: text, detail }))
    case 'body':
      return block.parts.map(({ label, text }) => ({ title: text, detail: label }))
    case 'text':
      return [{ title: block.text, detail: '' }]
    default:
      return []
  }
}

function sheetHits(table: CampaignTable, query: string): Hit[] {
  const isSought = matcher(query)
  return party(table).flatMap((member) =>
    table.ruleset.views
      .sheet(table, member)
      .flatMap(({ blocks }) => blocks.filter(({ kind }) => kind !== 'text').flatMap(rowsOf))
      .filter(({ title }) => isSought(title))
      .map(({ title, detail }) => ({
        kind: 'character',
        id: member.id,
        noun: 'sheet',
        group: 'Sheets',
        title,
        detail: [member.name, detail].filter(Boolean).join(': '),
      })),
  )
}

function ruleHits(table: CampaignTable, query: string): Hit[] {
  const isSought = matcher(query)
  const rows = table.ruleset.views
    .reference(table)
    .flatMap(({ title, blocks }) => [
      { title, detail: 'Quick reference' },
      ...blocks.flatMap((block) => [
        ...(block.title ? [{ title: block.title, detail: title }] : []),
        ...rowsOf(block),
      ]),
    ])
  return rows
    .filter(({ title, detail }) => isSought(`${title} ${detail}`))
    .map((row) => ({
      kind: 'rule',
      id: row.title,
      noun: 'rule',
      group: 'Rules',
      ...row,
    }))
}

/** By the words that they have now. */
export function entriesSaying(
  { store }: CampaignTable,
  query: string,
  most: number,
  find = store.search.finder(query),
): JournalEntry[] {
  const reworded = find(amendments.kind, most).flatMap((id) => store.log.entry(Number(id)) ?? [])
  // More are asked for than are wanted, as some may have been reworded or corrected since.
  const asWritten = store.log.search(query, most * 4).filter(({ firstText }) => !firstText)
  return [...reworded, ...asWritten]
    .filter(({ isCorrected }) => !isCorrected)
    .sort((a, b) => b.id - a.id)
    .slice(0, most)
}

const entryHits = (table: CampaignTable, query: string, find: Finder): Hit[] =>
  entriesSaying(table, query, MOST_OF_A_KIND, find).map(({ id, text, date }) => ({
    kind: 'entry',
    id: String(id),
    noun: 'entry',
    group: 'Log',
    title: text,
    detail: date,
  }))

/** The kind of thing with the best-named hit comes first, so that Enter opens what was meant. */
export function search(table: CampaignTable, query: string): Hit[] {
  const isSought = matcher(query)
  const linked = followLink(table, query)
  const find = table.store.search.finder(query)
  const fitOf = (hit: Candidate): number => {
    if (linked && sameRef(hit, refTo(linked))) return 3
    if (hit.kind === 'entry' || !isSought(hit.title)) return 0
    return searchTerms(hit.title) === searchTerms(query) ? 2 : 1
  }
  const found: Candidate[][] = [
    ...recordHits(table, query, find),
    ...[sheetHits, ruleHits, entryHits].map((hits) => hits(table, query, find)),
  ]
  const fits = new Map<Candidate | undefined, number>(found.flat().map((hit) => [hit, fitOf(hit)]))
  const fit = (hit?: Candidate): number => fits.get(hit) ?? 0
  const kinds = found
    .map((hits) =>
      hits.sort((a, b) => fit(b) - fit(a) || (fit(a) && a.title.length - b.title.length)),
    )
    .sort(([a], [b]) => fit(b) - fit(a))
  const best = (most: number): Candidate[] => kinds.flatMap((hits) => hits.slice(0, most))
  let most = MOST_OF_A_KIND
  while (most > 1 && best(most).length > MOST_IN_ALL) most--
  // With more kinds than rows, the records that fit worst give way.
  const hits = best(most)
  const records = hits.filter(({ kind }) => kind !== 'rule' && kind !== 'entry')
  const spare = records.slice(records.length - Math.max(0, hits.length - MOST_IN_ALL))
  return hits
    .filter((hit) => !spare.includes(hit))
    .map(({ detail, ...hit }) => ({
      ...hit,
      detail: typeof detail === 'string' ? detail : detail(),
    }))
}
