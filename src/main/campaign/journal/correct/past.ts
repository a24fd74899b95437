import type { RecordSource, StoredRecord } from '@main/storage/records'
import type { Store } from '@main/storage/store'
import { refuse } from '@shared/refusal'

/** The records as they were just before a step, without touching the file. */
export function recordsBefore({ history, records }: Store, stepId: number): RecordSource {
  const earlier = new Map<string, Map<string, StoredRecord | null>>()
  for (let id = history.head; id >= stepId; id--) {
    const step = history.step(id) ?? refuse('The campaign no longer remembers that action.')
    for (const change of step.changes) {
      const ofKind = earlier.get(change.kind) ?? new Map()
      earlier.set(change.kind, ofKind.set(change.id, change.before))
    }
  }
  return {
    one(kind, id) {
      const record = earlier.get(kind)?.get(id)
      return record === undefined ? records.one(kind, id) : (record ?? undefined)
    },
    all(kind, parent) {
      const changed = earlier.get(kind) ?? new Map<string, null>()
      const restored = [...changed].flatMap(([id, record]) =>
        record && (parent === undefined || record.parent === parent) ? { ...record, id } : [],
      )
      return [...records.all(kind, parent).filter(({ id }) => !changed.has(id)), ...restored]
    },
  }
}
