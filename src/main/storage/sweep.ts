import type { History } from './history'
import type { Sql } from './sql'
import { isStepWhole } from './step-changes'

/**
 * Deletes the pictures that no record, log entry or undo step names, bar those spared. Each
 * picture is looked for once, so the cost follows what was added since the last sweep.
 */
export function sweepPictures(sql: Sql, history: History, spared: string[]): void {
  const unchecked = sql<string>('SELECT hash FROM pictures WHERE used_by IS NULL').pluck().all()
  const isInUse = sql(
    `SELECT 1 FROM records WHERE instr(data, @hash)
     UNION ALL SELECT 1 FROM log WHERE instr(data, @hash) LIMIT 1`,
  )
  const sought = unchecked.filter((hash) => !spared.includes(hash))
  let unused = sought.filter((hash) => !isInUse.get({ hash }))
  const steps = unused.length > 0 ? history.ids() : []
  for (const id of steps.toReversed()) {
    if (unused.length === 0) break
    const text = isStepWhole(sql, id) ? JSON.stringify(history.step(id)) : ''
    unused = unused.filter((hash) => !text.includes(hash))
  }
  const keep = sql(
    'UPDATE pictures SET used_by = (SELECT ifnull(max(id), 0) FROM steps) WHERE hash = ?',
  )
  const remove = sql('DELETE FROM pictures WHERE hash = ?')
  for (const hash of sought) (unused.includes(hash) ? remove : keep).run(hash)
}
