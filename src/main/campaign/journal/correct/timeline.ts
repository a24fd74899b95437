import type { Change, RecordSource, StoredRecord } from '@main/storage/records'

type Version = StoredRecord | null

/** Records laid over others, without touching the file. Null is a record that is not there. */
class Overlay implements RecordSource {
  readonly kinds = new Map<string, Map<string, Version>>()

  constructor(private readonly under: RecordSource) {}

  one(kind: string, id: string): StoredRecord | undefined {
    const record = this.kinds.get(kind)?.get(id)
    return record === undefined ? this.under.one(kind, id) : (record ?? undefined)
  }

  all(kind: string, parent?: string): ReturnType<RecordSource['all']> {
    const own = this.kinds.get(kind) ?? new Map<string, Version>()
    const laid = [...own].flatMap(([id, record]) =>
      record && (parent === undefined || record.parent === parent) ? { ...record, id } : [],
    )
    return [...this.under.all(kind, parent).filter(({ id }) => !own.has(id)), ...laid]
  }

  set(kind: string, id: string, record: Version): void {
    this.kinds.set(kind, (this.kinds.get(kind) ?? new Map()).set(id, record))
  }
}

/** The campaign as it ought to have been, walked forward beside the campaign as it was. */
export class Timeline implements RecordSource {
  /** Whether anything read since the last step might differ from what was read at the time. */
  hasShownDifference = false
  private readonly actual: Overlay
  /** Holds only what differs from `actual`. */
  private readonly corrected: Overlay

  /** Starts just before the first of `changes`, which are all that have been made since. */
  constructor(present: RecordSource, changes: Change[]) {
    this.actual = new Overlay(present)
    this.corrected = new Overlay(this.actual)
    for (const { kind, id, before } of changes.toReversed()) this.actual.set(kind, id, before)
  }

  get differences(): { kind: string; id: string; record: Version }[] {
    return [...this.corrected.kinds].flatMap(([kind, records]) =>
      [...records].map(([id, record]) => ({ kind, id, record })),
    )
  }

  differs(kind: string, id: string): boolean {
    return this.corrected.kinds.get(kind)?.has(id) ?? false
  }

  one(kind: string, id: string): StoredRecord | undefined {
    this.hasShownDifference ||= this.differs(kind, id)
    return this.corrected.one(kind, id)
  }

  all(kind: string, parent?: string): ReturnType<RecordSource['all']> {
    this.hasShownDifference ||= Boolean(this.corrected.kinds.get(kind)?.size)
    return this.corrected.all(kind, parent)
  }

  /** Passes one step, which `did` one thing and `should` have done another. */
  advance(did: Change[], should: Change[]): void {
    for (const { kind, id, after } of did) {
      this.corrected.set(kind, id, this.corrected.one(kind, id) ?? null)
      this.actual.set(kind, id, after)
    }
    for (const { kind, id, after } of should) this.corrected.set(kind, id, after)
    for (const { kind, id } of [...did, ...should]) {
      const isSame = this.corrected.one(kind, id)?.data === this.actual.one(kind, id)?.data
      if (isSame) this.corrected.kinds.get(kind)?.delete(id)
    }
    this.hasShownDifference = false
  }
}
