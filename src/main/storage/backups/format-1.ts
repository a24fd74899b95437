/** Replays a change log of format 1 on its backup. The upgrade to format 2 then indexes it all. */
import type { Database } from 'better-sqlite3'
import { statements } from '../sql'

type Row = { parent: string; data: string; words: string | null }
type Change = { kind: string; id: string; before: Row | null; after: Row | null }
type Entry = { id?: number; at: number; kind: string; sessionId: unknown; fightId: unknown }
type Step = { label: string; call: object | null; idPrefix: string; changes: Change[] }

type Operation =
  | { kind: 'append'; step: Step; entries: Entry[] }
  | { kind: 'restore log'; step: number; entries: Entry[] }
  | { kind: 'undo' | 'redo' }

export function replayFormat1(db: Database, operations: unknown[]): void {
  const sql = statements(db)
  let head = sql<number>('SELECT head FROM campaign').pluck().get() ?? 0

  function apply(step: number, side: 'before' | 'after'): void {
    const stored = sql<string>('SELECT changes FROM steps WHERE id = ?').pluck().get(step)
    for (const { kind, id, [side]: row } of JSON.parse(stored ?? '[]') as Change[]) {
      if (!row) sql('DELETE FROM records WHERE kind = ? AND id = ?').run(kind, id)
      else
        sql(
          `INSERT INTO records (kind, id, parent, data, words)
           VALUES (@kind, @id, @parent, @data, @words)
           ON CONFLICT (kind, id) DO UPDATE SET parent = @parent, data = @data, words = @words`,
        ).run({ kind, id, ...row })
    }
  }

  function log(step: number, entries: Entry[]): void {
    const insert = sql('INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)')
    for (const { id = null, ...entry } of entries) {
      const { at, kind, sessionId, fightId } = entry
      insert.run(id, step, at, kind, sessionId, fightId, JSON.stringify(entry))
    }
  }

  for (const operation of operations as Operation[]) {
    if (operation.kind === 'append') {
      const { label, call, idPrefix, changes } = operation.step
      sql('DELETE FROM steps WHERE id > ?').run(head)
      sql('DELETE FROM log WHERE step > ?').run(head)
      const step = [++head, label, call && JSON.stringify(call), idPrefix, JSON.stringify(changes)]
      sql('INSERT INTO steps VALUES (?, ?, ?, ?, ?)').run(step)
      log(head, operation.entries)
      apply(head, 'after')
    } else if (operation.kind === 'restore log') {
      sql('DELETE FROM log').run()
      log(operation.step, operation.entries)
    } else if (operation.kind === 'undo') apply(head--, 'before')
    else apply(++head, 'after')
  }
  sql('UPDATE campaign SET head = ?').run(head)
}
