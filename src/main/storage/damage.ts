import { createHash } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import { messageOf } from '@shared/refusal'
import { statements } from './sql'
import { isStepWhole } from './step-changes'

function damagedPictures(db: Database): string[] {
  const chunks = db
    .prepare<[string], Buffer>('SELECT bytes FROM picture_chunks WHERE hash = ? ORDER BY position')
    .pluck()
  const isWhole = (hash: string): boolean => {
    const digest = createHash('sha256')
    for (const chunk of chunks.iterate(hash)) digest.update(chunk)
    return digest.digest('hex') === hash
  }
  const hashes = db.prepare<[], string>('SELECT hash FROM pictures').pluck().all()
  return hashes
    .filter((hash) => !isWhole(hash))
    .map((hash) => `A picture (${hash.slice(0, 8)}) is damaged.`)
}

/** Everything wrong with the file itself, a sentence each. */
export function damageIn(db: Database): string[] {
  const found = (sql: string): string[] => db.prepare<[], string>(sql).pluck().all()
  const statement = statements(db)
  try {
    return [
      ...found('PRAGMA integrity_check').filter((finding) => finding !== 'ok'),
      ...found(
        "SELECT 'Log entry ' || id || ' cannot be read.' FROM log WHERE NOT json_valid(data)",
      ),
      ...found('SELECT id FROM steps')
        .filter((id) => !isStepWhole(statement, Number(id)))
        .map((id) => `Undo step ${id} cannot be read.`),
      ...damagedPictures(db),
    ]
  } catch (error) {
    return [`The file is damaged (${messageOf(error)}).`]
  }
}
