import type { Change, RecordSource, StoredRecord } from '@main/storage/records'
import { readName } from './reads'

/** The records as they would be after some changes, which are keyed by `readName.record`. */
export function overlaid(source: RecordSource, changes: Map<string, Change>): RecordSource {
  // The index knows nothing of the changes, so every changed record may be what was sought.
  const withChanged = (found: StoredRecord[], ofKind?: string): StoredRecord[] => [
    ...found.filter((record) => !changes.has(readName.record(record))),
    ...[...changes.values()].flatMap(({ kind, id, after }) =>
      after !== null && kind === (ofKind ?? kind) ? { kind, id, data: after, title: null } : [],
    ),
  ]
  return {
    one(kind, id) {
      const change = changes.get(readName.record({ kind, id }))
      return change ? (change.after ?? undefined) : source.one(kind, id)
    },
    all: (kind) => withChanged(source.all(kind), kind),
    withKey: (key, kind) => withChanged(source.withKey(key), kind),
    referringTo: (target, kind) => withChanged(source.referringTo(target, kind), kind),
  }
}
