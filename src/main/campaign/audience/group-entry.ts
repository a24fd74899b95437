/** One entry for a group, of which the players read only what they would have read of each. */
import type { Named, NewEntry } from '@shared/log'
import type { CampaignTable } from '../core/campaign-table'
import { gathered, partsOf, sentenceOf } from '../core/one-entry'
import type { Sentence } from '../core/one-entry'

const isOpen = ({ audience }: NewEntry): boolean => audience === 'everyone'

const wordsOf = (sentences: Sentence[]): string => sentences.map(({ text }) => text).join(' ')

function asPlayersRead(entry: NewEntry): Sentence[] {
  if (isOpen(entry)) return [sentenceOf(entry)]
  return entry.instead ? [{ text: entry.instead, who: entry.who }] : []
}

/** Each once, and secret unless some part that the players read names them. */
function namedIn<One extends Named>(
  parts: NewEntry[],
  namesOf: (entry: NewEntry) => readonly One[],
): One[] {
  const isTold = (entry: NewEntry, one: One): boolean =>
    isOpen(entry) || (entry.tallies ?? []).some(({ who }) => entry.instead && who?.id === one.id)
  const told = new Set(
    parts.flatMap((entry) => namesOf(entry).flatMap((one) => (isTold(entry, one) ? one.id : []))),
  )
  const all = new Map(parts.flatMap(namesOf).map((one) => [one.id, one]))
  return [...all.values()].map((one) => (told.has(one.id) ? one : { ...one, isSecret: true }))
}

function joined(parts: NewEntry[]): NewEntry[] {
  const last = parts.findLast(({ kind }) => kind === 'fight') ?? parts.at(-1)
  if (!last || parts.length === 1) return parts
  const sentences = gathered(parts.map(sentenceOf))
  const weight = sentences.at(-1)?.weight
  const isWhole = parts.every(isOpen)
  const entry: NewEntry = {
    ...last,
    text: wordsOf(sentences),
    audience: isWhole ? 'everyone' : 'gm',
    instead: (!isWhole && wordsOf(gathered(parts.flatMap(asPlayersRead)))) || undefined,
    who: namedIn(parts, ({ who }) => who),
    about: namedIn(parts, ({ about = [] }) => about),
    detail: parts.flatMap(({ detail }) => detail ?? []).join('\n') || undefined,
    weight,
    stressed: weight && wordsOf(sentences.filter((each) => each.weight === weight)),
    tallies: parts.flatMap((part) =>
      (part.tallies ?? []).map((tally) =>
        isOpen(part) || (part.instead && tally.who) ? tally : { ...tally, isSecret: true },
      ),
    ),
    button: parts.find(({ button }) => button)?.button,
  }
  return [entry]
}

/** Call it once each part's own audience has been settled. */
export function joinGroupEntries(table: CampaignTable): void {
  if (table.asOne.size > 0) table.entries.splice(0, Infinity, ...partsOf(table).flatMap(joined))
}
