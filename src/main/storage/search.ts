import { wordPieces } from '@shared/search'
import type { Sql } from './sql'

const MOST_WORDS = 12

/**
 * Full-text queries for what was typed, best first. They hold only letters and digits, so nothing
 * typed can be read as syntax. Whole words come first because they are found without reading
 * every match, as a prefix must.
 */
export function textQueries(typed: string): string[] {
  const words = wordPieces(typed).slice(0, MOST_WORDS)
  const query = (ending: string): string =>
    words
      .map((pieces) => [...new Set([pieces.join(' '), pieces.join('')])])
      .map((forms) => `(${forms.map((form) => `"${form}"${ending}`).join(' OR ')})`)
      .join(' AND ')
  return words.length > 0 ? [query(''), query('*')] : []
}

/** The first few different things that the queries find, running no more of them than it must. */
export function firstFound<Id>(
  queries: string[],
  most: number,
  run: (query: string) => Id[],
): Id[] {
  const found = new Set<Id>()
  for (const query of queries) if (found.size < most) for (const id of run(query)) found.add(id)
  return [...found].slice(0, most)
}

/** Finds records by their `words`. */
export class Search {
  constructor(private readonly sql: Sql) {}

  /** Ids: those whose words begin with what was typed, as a name does, and then the newest. */
  records(kind: string, typed: string, most: number): string[] {
    const opening = wordPieces(typed).flat().slice(0, MOST_WORDS).join(' ')
    const queries = opening ? [`^"${opening}"*`, ...textQueries(typed)] : []
    return firstFound(queries, most, (query) =>
      this.sql<string>(
        `SELECT id FROM record_search CROSS JOIN records ON seq = record_search.rowid
         WHERE record_search MATCH ? AND kind = ? ORDER BY record_search.rowid DESC LIMIT ?`,
      )
        .pluck()
        .all(query, kind, most),
    )
  }
}
