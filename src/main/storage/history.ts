import type { ActionCall } from '@shared/calls'
import type { NewEntry } from '@shared/log'
import type { Log } from './log'
import { inverted } from './records'
import type { Change, Records } from './records'
import type { Sql } from './sql'
import { isStepWhole, packed, unpacked } from './step-changes'
import type { PackedChanges } from './step-changes'

/** One command: what Undo takes back. */
export interface Step {
  id: number
  label: string
  /** The action with all its answers, so that it can be run again with one corrected. */
  call: ActionCall | null
  /** How the ids that it issued begin, so that running it again issues the same. */
  idPrefix: string
  changes: Change[]
}

export type HistoryOperation =
  { kind: 'append'; step: Omit<Step, 'id'>; entries: NewEntry[] } | { kind: 'undo' | 'redo' }

/** The line of steps, and how far along it the campaign stands. Call within a transaction. */
export class History {
  constructor(
    private readonly sql: Sql,
    private readonly records: Records,
    private readonly log: Log,
    private readonly made: (operation: HistoryOperation) => void,
  ) {}

  get head(): number {
    return this.sql<number>('SELECT head FROM campaign').pluck().get() ?? 0
  }

  /** Two copies of a campaign that have the same position hold the same. */
  get position(): string {
    const lastStep = '(SELECT id_prefix FROM steps ORDER BY id DESC LIMIT 1)'
    const position = this.sql<string>(`SELECT concat_ws(' ', id, head, ${lastStep}) FROM campaign`)
    return position.pluck().get() ?? ''
  }

  step(id: number): Step | undefined {
    const row = this.sql<{ label: string; call: string | null; idPrefix: string } & PackedChanges>(
      'SELECT label, call, id_prefix AS idPrefix, base, changes FROM steps WHERE id = ?',
    ).get(id)
    if (!row) return undefined
    const { label, call, idPrefix } = row
    return {
      id,
      label,
      idPrefix,
      call: JSON.parse(call ?? 'null'),
      changes: unpacked(this.sql, row),
    }
  }

  /** Of every step that is kept, undone or not, oldest first. */
  ids(): number[] {
    return this.sql<number>('SELECT id FROM steps ORDER BY id').pluck().all()
  }

  label(id: number): string | null {
    return this.sql<string>('SELECT label FROM steps WHERE id = ?').pluck().get(id) ?? null
  }

  append(step: Omit<Step, 'id'>, entries: NewEntry[]): void {
    const { head } = this
    if (this.sql('DELETE FROM steps WHERE id > ?').run(head).changes > 0) {
      this.log.discardAfter(head)
      this.sql('UPDATE pictures SET used_by = NULL WHERE used_by > ?').run(head)
    }
    this.keep({ ...step, id: head + 1 })
    this.log.append(head + 1, entries)
    this.moveTo(head + 1, step.changes, { kind: 'append', step, entries })
  }

  undo(): Step | undefined {
    const step = this.step(this.head)
    if (step) this.moveTo(step.id - 1, inverted(step.changes), { kind: 'undo' })
    return step
  }

  redo(): Step | undefined {
    const step = this.step(this.head + 1)
    if (step) this.moveTo(step.id, step.changes, { kind: 'redo' })
    return step
  }

  /** Makes the present state the beginning, beyond which Undo cannot go. */
  forget(): void {
    this.log.discardAfter(this.head)
    this.sql('DELETE FROM steps').run()
  }

  /** Passes every step through an upgrade. Undo cannot reach past one that is damaged. */
  rewrite(upgraded: (steps: Step[]) => Step[]): void {
    // All are read first, since a step may be compressed against an earlier one.
    const steps = this.ids().flatMap((id) =>
      isStepWhole(this.sql, id) ? (this.step(id) ?? []) : [],
    )
    this.sql('DELETE FROM steps').run()
    for (const step of upgraded(steps)) this.keep(step)
  }

  private keep({ id, label, call, idPrefix, changes }: Step): void {
    this.sql(
      'INSERT INTO steps VALUES (@id, @label, @call, @idPrefix, @baseFor, @base, @changes)',
    ).run({
      id,
      label,
      idPrefix,
      call: call && JSON.stringify(call),
      ...packed(this.sql, id, changes),
    })
  }

  private moveTo(head: number, changes: Change[], operation: HistoryOperation): void {
    this.records.apply(changes)
    this.sql('UPDATE campaign SET head = ?').run(head)
    this.made(operation)
  }
}
