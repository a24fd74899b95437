import type { Amendment, JournalEntry, LogFilter } from '@shared/journal'
import type { LogEntry, NewEntry } from '@shared/log'
import { refsOfEvent } from '@shared/log'
import type { Ref } from '@shared/ref'
import { matcher, searchTerms } from '@shared/search'
import { firstFound, textQueries } from './search'
import type { Sql } from './sql'

/** The log is only ever added to. What the GM changes is a record of this kind, laid over it. */
export const AMENDMENT = 'amendment'

export interface LogOperation {
  kind: 'restore log'
  entries: Omit<LogEntry, 'step'>[]
  step: number
}

interface Row {
  id: number
  step: number
  data: string
  amendment: string | null
}

const COLUMNS = `log.id, step, log.data,
  (SELECT data FROM records WHERE kind = '${AMENDMENT}' AND id = CAST(log.id AS TEXT)) AS amendment`

/** Entries of undone steps stay in the file, unseen, until a new step rules out their redo. */
const STANDING = 'step <= (SELECT head FROM campaign)'

const PAGE = 200

/** A damaged row is left out, so that it does not block the rest. */
const readable =
  <Entry>(read: (row: Row) => Entry) =>
  (row: Row): Entry[] => {
    try {
      return [read(row)]
    } catch {
      return []
    }
  }

function entryOf({ id, step, data }: Row): LogEntry {
  const entry: NewEntry = JSON.parse(data)
  if (typeof entry.text !== 'string' || !Array.isArray(entry.who)) throw new TypeError(data)
  return { ...entry, id, step }
}

const asWritten = readable(entryOf)

const amended = readable((row): JournalEntry => {
  const entry = entryOf(row)
  if (row.amendment === null) return entry
  const { text, audience, isStarred, isCorrected }: Amendment = JSON.parse(row.amendment)
  const wording = text ? { text, firstText: entry.text } : {}
  // The players' share of it is not the GM's to edit, so it must not outlast what they do decide.
  if (text || audience) delete entry.instead
  return { ...entry, ...wording, audience: audience ?? entry.audience, isStarred, isCorrected }
})

const stands = ({ isCorrected }: JournalEntry): boolean => !isCorrected

/** The index's word for an entry's kind, or for a record that it concerns. */
const tag = (...names: string[]): string => names.join('').replace(/[^a-z0-9]/gi, '')

const tagOf = ({ kind, id }: Ref): string => (kind === 'character' ? tag(id) : tag(kind, id))

export class Log {
  constructor(
    private readonly sql: Sql,
    private readonly made: (operation: LogOperation) => void,
  ) {}

  /** The last few entries, oldest first. */
  latest(limit: number): JournalEntry[] {
    return this.scan({}, 'back').filter(stands).take(limit).toArray().reverse()
  }

  /** Entries written from one moment of the campaign clock up to, but not at, another. */
  between(from: number, to: number): JournalEntry[] {
    return this.scan({ period: [from, to] }, 'on')
      .filter(stands)
      .toArray()
  }

  entry(id: number): JournalEntry | undefined {
    return this.where('id = ?', id).flatMap(amended)[0]
  }

  ofStep(step: number): JournalEntry[] {
    return this.where('step = ?', step).flatMap(amended)
  }

  /** An unbroken stretch of the log as a story: what corrections wrote goes where it happened. */
  inPlace(stretch: JournalEntry[]): JournalEntry[] {
    const own = stretch.filter(({ retells }) => !retells)
    const [first, last] = [own[0]?.id ?? 0, own.at(-1)?.id ?? -1]
    const isRetelling = `instr(log.data, '"retells"') AND json_valid(log.data) AND log.data ->> '$.retells.after' BETWEEN`
    const retold = this.where(`id > ? AND ${isRetelling} ? AND ?`, first, first, last)
    const placeOf = ({ id, retells }: JournalEntry): number => retells?.after ?? id
    return [...own, ...retold.flatMap(amended)].sort((a, b) => placeOf(a) - placeOf(b))
  }

  /** Every entry without its amendments, which are records and are archived as such. */
  asWritten(): LogEntry[] {
    return this.where('id > ?', 0).flatMap(asWritten)
  }

  /** The entries that pass a filter, read as they are asked for, from one id or from the end. */
  *scan(filter: LogFilter, way: 'on' | 'back', from?: number): Generator<JournalEntry> {
    let [low, high] = this.span(filter)
    if (way === 'on') low = Math.max(low, from ?? low)
    else high = Math.min(high, from ?? high)
    while (low <= high) {
      const rows = this.page(filter, way, low, high)
      for (const row of rows) yield* amended(row)
      const last = rows[PAGE - 1]
      if (!last) return
      if (way === 'on') low = last.id + 1
      else high = last.id - 1
    }
  }

  /** The first moment at or after this one at which anything was written. */
  nextWritten(at: number): number | undefined {
    return this.sql<number>(
      `SELECT at FROM log INDEXED BY log_by_time WHERE at >= ? AND ${STANDING} ORDER BY at LIMIT 1`,
    )
      .pluck()
      .get(at)
  }

  /** The newest entries that had these words when they were written. */
  search(typed: string, most: number): JournalEntry[] {
    const queries = textQueries(typed)
    if (!queries) return []
    const [, last] = this.span({})
    const isSought = matcher(typed)
    const matching = (query: string, limit = most): number[] =>
      this.sql<number>(
        'SELECT rowid FROM log_search WHERE words MATCH ? AND rowid <= ? ORDER BY rowid DESC LIMIT ?',
      )
        .pluck()
        .all(query, BigInt(last), limit)
    // A common word is found among the latest with its stem, and a rare one has few to read.
    const ids = firstFound(most, [
      () => matching(queries.wholeWords),
      () => matching(queries.stems, most * 4).filter((id) => isSought(this.entry(id)?.text ?? '')),
      () => matching(queries.prefixes),
    ])
    return ids.flatMap((id) => this.entry(id) ?? [])
  }

  append(step: number, entries: NewEntry[]): void {
    for (const entry of entries) this.insert(null, step, entry)
  }

  /** Replaces the log with an archive's. Entries keep their ids, which amendments name. */
  restore(entries: Omit<LogEntry, 'step'>[], step: number): void {
    this.discardAfter(-1)
    for (const { id, ...entry } of entries) this.insert(id, step, entry)
    this.made({ kind: 'restore log', entries, step })
  }

  /** Passes every entry through an upgrade, and indexes it afresh. A damaged row stays as it is. */
  rewrite(upgraded: (entry: NewEntry) => NewEntry): void {
    this.sql("INSERT INTO log_search (log_search) VALUES ('delete-all')").run()
    const rows = this.sql<Row>('SELECT id, step, data FROM log').all()
    for (const { id, step, ...entry } of rows.flatMap(asWritten)) {
      this.sql('DELETE FROM log WHERE id = ?').run(id)
      this.insert(id, step, upgraded(entry))
    }
  }

  discardAfter(step: number): void {
    const ids = this.sql('DELETE FROM log WHERE step > ? RETURNING id').pluck().all(step)
    for (const id of ids) this.sql('DELETE FROM log_search WHERE rowid = ?').run(id)
  }

  private insert(id: number | null, step: number, entry: NewEntry): void {
    const { at, kind, sessionId, fightId, text } = entry
    const { lastInsertRowid } = this.sql(
      'INSERT INTO log (id, step, at, kind, session_id, fight_id, data) VALUES (?, ?, ?, ?, ?, ?, ?)',
    ).run(id, step, at, kind, sessionId, fightId, JSON.stringify(entry))
    this.sql('INSERT INTO log_search (rowid, words, tags) VALUES (?, ?, ?)').run(
      lastInsertRowid,
      searchTerms(text),
      [kind, ...new Set(refsOfEvent(entry).map(tagOf))].join(' '),
    )
  }

  private where(condition: string, ...values: number[]): Row[] {
    return this.sql<Row>(
      `SELECT ${COLUMNS} FROM log WHERE ${condition} AND ${STANDING} ORDER BY id`,
    ).all(...values)
  }

  /** The first and last ids that are worth looking at. Ids grow with steps. */
  private span({ sessionId, period }: LogFilter): [number, number] {
    const id = (query: string, ...values: unknown[]): number =>
      this.sql<number | null>(query)
        .pluck()
        .get(...values) ?? 0
    const ends = (rest: string, ...values: unknown[]): [number, number] => [
      id(`SELECT min(id) FROM log ${rest}`, ...values),
      id(`SELECT max(id) FROM log ${rest}`, ...values),
    ]
    const spans = [
      [1, id(`SELECT id FROM log WHERE ${STANDING} ORDER BY step DESC, id DESC LIMIT 1`)] as const,
      ...(sessionId ? [ends('WHERE session_id = ?', sessionId)] : []),
      ...(period ? [ends('INDEXED BY log_by_time WHERE at >= ? AND at < ?', ...period)] : []),
    ]
    return [Math.max(...spans.map(([low]) => low)), Math.min(...spans.map(([, high]) => high))]
  }

  private page(filter: LogFilter, way: 'on' | 'back', low: number, high: number): Row[] {
    const { sessionId, period, kind, characterId, about, isStarred } = filter
    const tags = [kind, characterId, about && tagOf(about)].flatMap((name) =>
      name ? `"${tag(name)}"` : [],
    )
    // The starred are few, and are quicker to read than the index of tags.
    const isTagged = about !== undefined || (tags.length > 0 && !isStarred)
    const source = isTagged ? 'log_search CROSS JOIN log ON log.id = log_search.rowid' : 'log'
    const order = isTagged ? 'log_search.rowid' : 'log.id'
    // The full-text index skips to a bound only if it is an integer.
    const conditions: [string, ...unknown[]][] = [
      [`${order} >= ? AND ${order} <= ?`, BigInt(low), BigInt(high)],
    ]
    if (isTagged) conditions.push(['tags MATCH ?', tags.join(' ')])
    if (sessionId) conditions.push(['+session_id = ?', sessionId])
    if (period) conditions.push(['+at >= ? AND +at < ?', ...period])
    if (isStarred) {
      const starred = `SELECT CAST(id AS INTEGER) FROM record_keys CROSS JOIN records USING (seq)
        WHERE name = '${AMENDMENT}.isStarred' AND value = 'true'`
      conditions.push([`log.id IN (${starred})`])
      if (kind) conditions.push(['kind = ?', kind])
      if (characterId) conditions.push(["instr(log.data ->> 'who', ?)", `"${characterId}"`])
    }
    return this.sql<Row>(
      `SELECT ${COLUMNS} FROM ${source} WHERE ${conditions.map(([sql]) => sql).join(' AND ')}
       ORDER BY ${order} ${way === 'on' ? 'ASC' : 'DESC'} LIMIT ${PAGE}`,
    ).all(conditions.flatMap(([, ...values]) => values))
  }
}
