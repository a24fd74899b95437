import { textsAt } from '@main/rules/core/paths'
import type { Kind } from '@main/rules/core/records'
import type { Change, Indexer } from '@main/storage/records'
import type { Unreadable } from '@shared/contract/records'
import { readRecord } from './read-record'
import { readName } from './reads'
import { UNREADABLE } from './record-index'

export function unreadable(of: Kind, id: string, json: unknown, problem: string): Unreadable {
  const [title] = textsAt(json, of.title)
  const which = title === undefined ? of.noun : `${of.noun} “${title}”`
  return { kind: of.kind, id, message: `The ${which} cannot be read (${problem}).` }
}

/** Those met since the campaign was opened. */
export class UnreadableRecords {
  private readonly found = new Map<string, Unreadable>()

  constructor(private readonly changed: () => void) {}

  get all(): Unreadable[] {
    return [...this.found.values()]
  }

  add(record: Unreadable): void {
    if (this.found.has(readName.record(record))) return
    this.found.set(readName.record(record), record)
    this.changed()
  }

  /** A step may mend one, and undoing that step brings it back. */
  recheck(
    changes: Change[],
    kindNamed: (kind: string) => Kind | undefined,
    indexOf: Indexer,
  ): void {
    for (const change of changes) {
      if (this.found.delete(readName.record(change))) this.changed()
      const of = kindNamed(change.kind)
      if (!of || change.after === null) continue
      if (!indexOf(of.kind, change.after).keys.includes(UNREADABLE)) continue
      const { value, problem } = readRecord(of, change.after)
      if (problem) this.add(unreadable(of, change.id, value, problem))
    }
  }
}
