/** What a record is found by, worked out from its kind's declaration. */
import { crc32 } from 'node:zlib'
import { textsAt, valuesAt } from '@main/rules/core/paths'
import type { Identified, KeyValue, Kind, Reference } from '@main/rules/core/records'
import type { Index, Key } from '@main/storage/records'
import { linksIn } from '@shared/markdown/references'
import { isRef, ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { folded } from '@shared/words'
import { readRecord } from './read-record'

/** Raise it when this file, a flag's test or the search terms change, and every campaign's index is rebuilt. */
const INDEX_VERSION = 2

/** Held by a record that could not be read when it was indexed. */
export const UNREADABLE: Key = { name: 'unreadable', value: '' }

export const nameKey = (name: string): Key => ({ name: 'name', value: folded(name) })

/** A link holds a name, which may lead nowhere yet. */
export const linkKey = (name: string): Key => ({ name: 'link', value: folded(name) })

export const fieldKey = ({ kind }: Kind, path: string, value: unknown): Key => ({
  name: `${kind}.${path}`,
  value: String(value),
})

export const titleOf = (of: Kind, record: unknown): string | undefined =>
  textsAt(record, of.title)[0]

export const nounOf = (of: Kind, record: unknown): string =>
  of.nounOf?.(record as Identified) ?? of.noun

/** Its title, that title after its noun ("map/Cellar") to tell namesakes apart, and its aliases. */
export function namesOf(of: Kind, record: unknown): string[] {
  const title = titleOf(of, record)
  if (title === undefined) return []
  return [title, `${nounOf(of, record)}/${title}`, ...textsAt(record, of.aliases)]
}

export const linksOf = (of: Kind, record: unknown): string[] =>
  textsAt(record, of.prose).flatMap(linksIn)

export const targetOf = ({ to }: Reference, held: KeyValue | unknown): Ref | undefined =>
  isRef(held) ? ref(held.kind, held.id) : to && held ? ref(to, String(held)) : undefined

export const refsOf = (of: Kind, record: unknown): Ref[] =>
  (of.refs ?? []).flatMap((reference) =>
    valuesAt(record, reference.at).flatMap((held) => targetOf(reference, held) ?? []),
  )

export const keysOf = (of: Kind, record: unknown): Key[] => [
  ...namesOf(of, record).map(nameKey),
  ...linksOf(of, record).map(linkKey),
  ...(of.keys ?? []).flatMap((path) =>
    valuesAt(record, path).map((value) => fieldKey(of, path, value)),
  ),
]

const flagsOf = (of: Kind, record: unknown): Key[] =>
  Object.entries(of.flags ?? {})
    .filter(([, test]) => test(record as never))
    .map(([flag]) => fieldKey(of, flag, true))

export const searchedPaths = ({ title, aliases, headings, words, prose }: Kind): string[] =>
  [title, aliases, headings, words, prose].flatMap((paths) => paths ?? [])

/** An unreadable record is indexed as far as it goes, so that whatever looks for it says so. */
export function indexOf(of: Kind | undefined, data: string): Index {
  if (!of) return { title: null, words: '', keys: [UNREADABLE], refs: [] }
  const { value, problem } = readRecord(of, data)
  return {
    title: titleOf(of, value) ?? null,
    words: textsAt(value, searchedPaths(of)).join('\n'),
    keys: [...(problem ? [UNREADABLE] : flagsOf(of, value)), ...keysOf(of, value)],
    refs: refsOf(of, value),
  }
}

/** Changes with any declaration that the index is built from. */
export function indexVersionOf(kinds: Kind[]): number {
  const declared = kinds.map((of) => [
    of.kind,
    of.noun,
    of.keys,
    Object.keys(of.flags ?? {}),
    of.refs,
    searchedPaths(of),
  ])
  return crc32(JSON.stringify([INDEX_VERSION, declared]))
}
