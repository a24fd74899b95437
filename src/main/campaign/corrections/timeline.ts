import type { Change, Key, RecordSource, StoredRecord } from '@main/storage/records'
import type { Ref } from '@shared/ref'

type Version = string | null

/** Records laid over others, without touching the file. Null is a record that is not there. */
class Overlay implements RecordSource {
  readonly kinds = new Map<string, Map<string, Version>>()

  constructor(private readonly under: RecordSource) {}

  one(kind: string, id: string): string | undefined {
    const record = this.kinds.get(kind)?.get(id)
    return record === undefined ? this.under.one(kind, id) : (record ?? undefined)
  }

  all(kind: string): readonly StoredRecord[] {
    return this.laidOver(this.under.all(kind), kind)
  }

  withKey(key: Key, kind?: string): readonly StoredRecord[] {
    return this.laidOver(this.under.withKey(key, kind), kind)
  }

  referringTo(target: Ref, kind?: string): readonly StoredRecord[] {
    return this.laidOver(this.under.referringTo(target, kind), kind)
  }

  set(kind: string, id: string, record: Version): void {
    this.kinds.set(kind, (this.kinds.get(kind) ?? new Map()).set(id, record))
  }

  /** The index knows nothing of these records, so any of them may be what was sought. */
  private laidOver(found: readonly StoredRecord[], only?: string): readonly StoredRecord[] {
    const laid = [...this.kinds]
      .filter(([kind]) => kind === (only ?? kind))
      .flatMap(([kind, records]) =>
        [...records].flatMap(([id, data]) => (data ? { kind, id, data, title: null } : [])),
      )
    return [...found.filter(({ kind, id }) => !this.kinds.get(kind)?.has(id)), ...laid]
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

  one(kind: string, id: string): string | undefined {
    this.hasShownDifference ||= this.differs(kind, id)
    return this.corrected.one(kind, id)
  }

  all(kind: string): readonly StoredRecord[] {
    return this.showing(kind).all(kind)
  }

  withKey(key: Key, kind?: string): readonly StoredRecord[] {
    return this.showing(kind).withKey(key, kind)
  }

  referringTo(target: Ref, kind?: string): readonly StoredRecord[] {
    return this.showing(kind).referringTo(target, kind)
  }

  /** Passes one step, which `did` one thing and `should` have done another. */
  advance(did: Change[], should: Change[]): void {
    for (const { kind, id, after } of did) {
      this.corrected.set(kind, id, this.corrected.one(kind, id) ?? null)
      this.actual.set(kind, id, after)
    }
    for (const { kind, id, after } of should) this.corrected.set(kind, id, after)
    for (const { kind, id } of [...did, ...should]) {
      const isSame = this.corrected.one(kind, id) === this.actual.one(kind, id)
      if (isSame) this.corrected.kinds.get(kind)?.delete(id)
    }
    this.hasShownDifference = false
  }

  private showing(only?: string): RecordSource {
    this.hasShownDifference ||= [...this.corrected.kinds].some(
      ([kind, records]) => kind === (only ?? kind) && records.size > 0,
    )
    return this.corrected
  }
}
