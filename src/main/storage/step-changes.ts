/**
 * How a step's changes are stored. A few are plain JSON. Many are compressed, against an earlier
 * step that changed the same large record if there is one, so that an edit costs about its size.
 */
import { zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { Change } from './records'
import type { Sql } from './sql'

/** Below this, compressing would cost every action more time than the space is worth. */
const MOST_PLAIN_LETTERS = 8192

/** What fits a page of the file costs as much to write however small it is made. */
const PAGE_BYTES = 4000

export interface PackedChanges {
  changes: string | Buffer
  /** The largest record changed, in a step that later ones can be compressed against. */
  baseFor: string | null
  /** The step that this one was compressed against. */
  base: number | null
}

const sizeOf = ({ before, after }: Change): number => (before?.length ?? 0) + (after?.length ?? 0)

export function packed(sql: Sql, step: number, changes: Change[]): PackedChanges {
  const json = JSON.stringify(changes)
  if (json.length <= MOST_PLAIN_LETTERS) return { changes: json, baseFor: null, base: null }

  const alone = zstdCompressSync(json)
  if (alone.length < PAGE_BYTES) return { changes: alone, baseFor: null, base: null }

  const largest = changes.reduce((most, change) => (sizeOf(change) > sizeOf(most) ? change : most))
  const baseFor = `${largest.kind} ${largest.id}`
  const base = sql<{ id: number; changes: Buffer }>(
    'SELECT id, changes FROM steps WHERE base_for = ? AND id < ? ORDER BY id DESC LIMIT 1',
  ).get(baseFor, step)
  // An import may have changed thousands of other records, and is not worth reading again.
  if (base && base.changes.length < alone.length * 4) {
    const against = zstdCompressSync(json, { dictionary: zstdDecompressSync(base.changes) })
    if (against.length < alone.length / 4) return { changes: against, baseFor: null, base: base.id }
  }
  return { changes: alone, baseFor, base: null }
}

export function unpacked(sql: Sql, { changes, base }: Omit<PackedChanges, 'baseFor'>): Change[] {
  if (typeof changes === 'string') return JSON.parse(changes)
  const earlier = sql<Buffer>('SELECT changes FROM steps WHERE id = ?').pluck().get(base)
  const options = earlier && { dictionary: zstdDecompressSync(earlier) }
  return JSON.parse(zstdDecompressSync(changes, options).toString())
}

/** It reads any format's steps, as backups are checked before they are migrated. */
export function isStepWhole(sql: Sql, id: number): boolean {
  try {
    const row = sql<PackedChanges>('SELECT * FROM steps WHERE id = ?').get(id)
    return row !== undefined && Array.isArray(unpacked(sql, row))
  } catch {
    return false
  }
}
