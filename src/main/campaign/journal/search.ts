/** One search of everything that the GM might be reaching for. */
import type { Character } from '@main/rules/core/character'
import { party } from '@main/rules/core/table'
import type { Block } from '@shared/blocks'
import type { Hit } from '@shared/contract/journal'
import type { JournalEntry } from '@shared/journal'
import { replaceLinks } from '@shared/markdown/references'
import { matcher, searchTerms, wordPieces } from '@shared/search'
import { builtInCreatures } from '../characters/bestiary'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { scenes } from '../map/records'
import { handouts } from '../paper/handouts'
import { amendments } from './amendments'
import { placeOf } from './links'
import { notes } from './notes'

const MOST_OF_A_KIND = 5
/** As many as a small screen shows without scrolling. */
const MOST_IN_ALL = 16
const EXCERPT_WORDS = 16

type Row = Pick<Hit, 'title' | 'detail'>

/** A few words of a long text, from just before the first that was sought. */
function excerpt(markdown: string, query: string): string {
  const words = replaceLinks(markdown, (_name, shown) => shown)
    .replace(/!\[.*?\]\(.*?\)|\[!\w+\]|[#*_>|%`]/g, ' ')
    .split(/\s+/)
    .filter(Boolean)
  const first = words.findIndex(matcher(wordPieces(query)[0]?.join('-') ?? ''))
  const start = first < EXCERPT_WORDS / 2 ? 0 : first - 3
  return `${start > 0 ? '…' : ''}${words.slice(start, start + EXCERPT_WORDS).join(' ')}`
}

const noteHits = ({ store, records }: CampaignTable, query: string): Hit[] =>
  store.search
    .records(notes.kind, query, MOST_OF_A_KIND * 4)
    .flatMap((id) => records.find(notes, id) ?? [])
    .map(({ id, title, body }) => ({
      kind: 'note',
      id,
      group: 'Notes',
      title,
      detail: excerpt(body, query),
    }))

const handoutHits = ({ store, records }: CampaignTable, query: string): Hit[] =>
  store.search
    .records(handouts.kind, query, MOST_OF_A_KIND * 4)
    .flatMap((id) => records.find(handouts, id) ?? [])
    .map(({ id, title, text }) => ({
      kind: 'handout',
      id,
      group: 'Handouts',
      title,
      detail: excerpt(text, query),
    }))

function characterHits(table: CampaignTable, query: string): Hit[] {
  const isSought = matcher(query)
  const own = table.store.search
    .records(recordsOf(table.ruleset).characters.kind, query, MOST_OF_A_KIND)
    .flatMap((id) => table.find(id) ?? [])
  const isReplaced = ({ name }: Character): boolean =>
    own.some((each) => each.role === 'template' && each.name === name)
  const builtIn = builtInCreatures(table.ruleset).filter(
    (creature) => isSought(`${creature.name} ${creature.kind}`) && !isReplaced(creature),
  )
  return [...own, ...builtIn]
    .sort((a, b) => a.name.length - b.name.length)
    .map((character) => ({
      ...placeOf(character),
      group: character.role === 'template' ? 'Creatures' : 'Characters',
      title: character.name,
      detail: character.role === 'template' ? character.kind : 'In play',
    }))
}

const sceneHits = ({ store, records }: CampaignTable, query: string): Hit[] =>
  store.search
    .records(scenes.kind, query, MOST_OF_A_KIND)
    .flatMap((id) => records.find(scenes, id) ?? [])
    .map(({ id, name }) => ({
      kind: 'scene',
      id,
      group: 'Maps',
      title: name,
      detail: 'Put it on the table',
    }))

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
        ...placeOf(member),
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
      group: 'Rules',
      ...row,
    }))
}

/** By the words that they have now. */
export function entriesSaying(
  { store }: CampaignTable,
  query: string,
  most: number,
): JournalEntry[] {
  const reworded = store.search
    .records(amendments.kind, query, most)
    .flatMap((id) => store.log.entry(Number(id)) ?? [])
  // More are asked for than are wanted, as some may have been reworded or corrected since.
  const asWritten = store.log.search(query, most * 4).filter(({ firstText }) => !firstText)
  return [...reworded, ...asWritten]
    .filter(({ isCorrected }) => !isCorrected)
    .sort((a, b) => b.id - a.id)
    .slice(0, most)
}

const entryHits = (table: CampaignTable, query: string): Hit[] =>
  entriesSaying(table, query, MOST_OF_A_KIND).map(({ id, text, date }) => ({
    kind: 'entry',
    id: String(id),
    group: 'Log',
    title: text,
    detail: date,
  }))

/** The kind of thing with the best-named hit comes first, so that Enter opens what was meant. */
export function search(table: CampaignTable, query: string): Hit[] {
  const isSought = matcher(query)
  const fit = (hit?: Hit): number => {
    if (!hit || hit.kind === 'entry' || !isSought(hit.title)) return 0
    return searchTerms(hit.title) === searchTerms(query) ? 2 : 1
  }
  const kinds = [noteHits, characterHits, handoutHits, sceneHits, sheetHits, ruleHits, entryHits]
    .map((hits) => hits(table, query).sort((a, b) => fit(b) - fit(a)))
    .sort(([a], [b]) => fit(b) - fit(a))
  const best = (most: number): Hit[] => kinds.flatMap((hits) => hits.slice(0, most))
  let most = MOST_OF_A_KIND
  while (best(most).length > MOST_IN_ALL) most--
  return best(most)
}
