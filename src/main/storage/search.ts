import type { Ref } from '@shared/ref'
import { wordPieces } from '@shared/search'
import type { Sql } from './sql'

const MOST_WORDS = 12

/** The longest prefix that has an index of its own. */
const STEM_LETTERS = 3

/** A single letter is taken as a word: it begins too many to be worth reading. */
const starting = (text: string): string => `"${text}"${text.length > 1 ? '*' : ''}`

/** Full-text queries. They hold only letters and digits, so nothing typed is read as syntax. */
export interface TextQueries {
  /** Found without reading every match, as a long prefix must. */
  wholeWords: string
  /** As quick, but it finds too much. */
  stems: string
  prefixes: string
  /** Texts that begin so. */
  opening: string
}

export function textQueries(typed: string): TextQueries | undefined {
  const words = wordPieces(typed).slice(0, MOST_WORDS)
  if (words.length === 0) return undefined
  const everyWord = (phrase: (text: string) => string): string =>
    words
      .map((pieces) => [...new Set([pieces.join(' '), pieces.join('')].map(phrase))])
      .map((forms) => `(${forms.join(' OR ')})`)
      .join(' AND ')
  return {
    wholeWords: everyWord((text) => `"${text}"`),
    stems: everyWord((text) => starting(text.slice(0, STEM_LETTERS))),
    prefixes: everyWord(starting),
    opening: `^${starting(words.flat().join(' '))}`,
  }
}

/** The first few different things found, making no more of the searches than it must. */
export function firstFound<Id>(most: number, searches: (() => Id[])[]): Id[] {
  const found = new Set<Id>()
  for (const search of searches) if (found.size < most) for (const id of search()) found.add(id)
  return [...found].slice(0, most)
}

export type Finder = (kind: string, most: number) => string[]

/** Finds records by their `words`. */
export class Search {
  constructor(private readonly sql: Sql) {}

  /** Ids. Of too many, those whose words begin as was typed, as a name does, and then the newest. */
  records(kind: string, typed: string, most: number): string[] {
    return this.finder(typed)(kind, most)
  }

  /** As `records`, for one kind after another. The index is read once for them all. */
  finder(typed: string): Finder {
    const queries = textQueries(typed)
    if (!queries) return () => []
    const newest = this.matching(queries.prefixes)
    let opening: typeof newest | undefined
    return (kind, most) => {
      const ids = (found: typeof newest): string[] =>
        (found.get(kind) ?? []).slice(0, most).map(({ id }) => id)
      if (ids(newest).length < most) return ids(newest)
      return firstFound(most, [
        () => ids((opening ??= this.matching(queries.opening))),
        () => ids(newest),
      ])
    }
  }

  /** By kind, newest first. */
  private matching(query: string): Map<string, Ref[]> {
    const found = this.sql<Ref>(
      `SELECT kind, id FROM record_search CROSS JOIN records ON seq = record_search.rowid
       WHERE record_search MATCH ? ORDER BY record_search.rowid DESC`,
    ).all(query)
    return Map.groupBy(found, ({ kind }) => kind)
  }
}
