import type { Ruleset } from '@main/rules/core/ruleset'
import type { Step } from '@main/storage/history'
import type { Change, RecordSource } from '@main/storage/records'
import { inverted } from '@main/storage/records'
import type { Store } from '@main/storage/store'
import type { ActionCall } from '@shared/calls'
import { refusalOf } from '@shared/refusal'
import type { CampaignTable, Registry } from './campaign-table'
import { Draft } from './draft'
import { DraftTable } from './draft-table'
import { followUp } from './follow-up'
import { gameFile, rulesetIn } from './game'
import { EVERYTHING, STORE, touchedBy, UNREADABLE_LIST } from './reads'
import { UnreadableRecords } from './unreadable'

let lastOpening = 0
const newOpening = (): string => (lastOpening = Math.max(lastOpening + 1, Date.now())).toString(36)

/** Hands out drafts and commits them, one transaction and one undo step each. */
export class Dispatcher {
  private readonly listeners = new Set<(touched: Set<string>) => void>()
  /** Ids sort by age: when the file was opened, then the commit, then the order within it. */
  private opening = newOpening()
  private commits = 0
  readonly unreadable = new UnreadableRecords(() => this.tell([UNREADABLE_LIST]))

  /** These two change only when another version of the game file is loaded, or that is undone. */
  ruleset: Ruleset
  registry: Registry

  constructor(
    readonly store: Store,
    private readonly registryFor: (ruleset: Ruleset) => Registry,
  ) {
    this.ruleset = rulesetIn(store.ruleset, store.records)
    this.registry = registryFor(this.ruleset)
  }

  /** A fresh draft. Until the next commit each gives the same ids, so that a replay repeats. */
  draft(source: RecordSource = this.store.records, idPrefix = this.idPrefix): CampaignTable {
    const isPresent = source === this.store.records
    const records = new Draft(source, this.registry.kindNamed, (found) => {
      if (isPresent) this.unreadable.add(found)
    })
    return new DraftTable(records, this, this.store, idPrefix)
  }

  /** Edits a fresh draft and commits it. */
  transact<Result>(label: string, edit: (table: CampaignTable) => Result): Result {
    return this.store.transaction(() => {
      const table = Object.assign(this.draft(), { label })
      const result = edit(table)
      this.commit(table)
      return result
    })
  }

  /** A draft that changed nothing and logged nothing makes no step. */
  commit(table: CampaignTable, call: ActionCall | null = null): void {
    followUp(table)
    this.commitAsItStands(table, call)
  }

  /** With no follow-ups, for a draft that is a whole campaign already. */
  commitAsItStands(table: CampaignTable, call: ActionCall | null = null): void {
    const changes = table.records.changes()
    const { entries } = table
    if (changes.length === 0 && entries.length === 0) return
    const step = { label: table.label, call, idPrefix: this.idPrefix, changes }
    this.store.transaction(() => this.store.history.append(step, entries))
    this.commits++
    this.announce(changes)
  }

  undo(): Step | undefined {
    const step = this.store.transaction(() => this.store.history.undo())
    if (step) this.announce(inverted(step.changes))
    return step
  }

  redo(): Step | undefined {
    const step = this.store.transaction(() => this.store.history.redo())
    if (step) this.announce(step.changes)
    return step
  }

  /** After another connection has stored a step, with what its dispatcher said that it touched. */
  catchUp(touched: string[]): void {
    this.opening = newOpening()
    if (touched.includes(EVERYTHING)) this.followGameFile()
    this.tell(touched)
  }

  /** A listener may be called inside a transaction, so it should only note what was touched. */
  onChange(listener: (touched: Set<string>) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  private get idPrefix(): string {
    return `${this.opening}${this.commits.toString(36).padStart(4, '0')}`
  }

  private announce(changes: Change[]): void {
    if (changes.some(({ kind }) => kind === gameFile.kind)) this.followGameFile()
    const { indexOf } = this.registry.format
    this.unreadable.recheck(changes, this.registry.kindNamed, indexOf)
    this.tell([STORE, ...changes.flatMap((change) => touchedBy(change, indexOf))])
  }

  /** One that cannot be read leaves the rules as they were. */
  private followGameFile(): void {
    refusalOf(() => (this.ruleset = rulesetIn(this.store.ruleset, this.store.records)))
    this.registry = this.registryFor(this.ruleset)
    this.tell([EVERYTHING])
  }

  private tell(names: string[]): void {
    const touched = new Set(names)
    for (const listener of this.listeners) listener(touched)
  }
}
