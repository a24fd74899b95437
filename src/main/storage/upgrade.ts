/** Bringing what a file holds up to date. The campaign says how; storage walks the file. */
import type { ActionCall } from '@shared/calls'
import type { NewEntry } from '@shared/log'
import type { Ref } from '@shared/ref'
import { History } from './history'
import type { Step } from './history'
import { Log } from './log'
import { Records } from './records'
import type { Change, Indexer } from './records'
import type { Sql } from './sql'

/** By name. One that is absent is at version 1. */
export type Versions = Record<string, number>

export type RecordText = Ref & { data: string }

export interface Upgrader {
  /** One record may become several, or none. */
  record(stored: RecordText): RecordText[]
  /** Comes first, for what a step must gain from how the whole campaign stood at its time. */
  steps(all: Step[], head: number, present: RecordText[]): Step[]
  call(call: ActionCall): ActionCall
  entry(entry: NewEntry): NewEntry
}

/** What a campaign's records mean, as far as storage must know. */
export interface Format {
  versions: Versions
  upgraderFrom(stored: Versions, records: RecordText[]): Upgrader
  indexOf: Indexer
  /** Differs whenever `indexOf` would give other results. */
  indexVersion: number
}

export function storedVersions(sql: Sql): Versions {
  const rows = sql<[string, number]>('SELECT name, version FROM versions').raw().all()
  return Object.fromEntries(rows)
}

export const isOlder = (stored: Versions, { versions }: Format): boolean =>
  Object.entries(versions).some(([name, version]) => (stored[name] ?? 1) < version)

export const isNewer = ({ index, ...stored }: Versions, { versions }: Format): boolean =>
  Object.entries(stored).some(([name, version]) => version > (versions[name] ?? 1))

function upgradedChange({ record }: Upgrader, { kind, id, ...sides }: Change): Change[] {
  const [before = [], after = []] = [sides.before, sides.after].map((data) =>
    data === null ? [] : record({ kind, id, data }),
  )
  const named = Map.groupBy([...before, ...after], (each) => `${each.kind} ${each.id}`)
  return [...named.values()].flatMap((pair) => {
    const side = (of: RecordText[]): string | null =>
      pair.find((each) => of.includes(each))?.data ?? null
    const [{ kind, id }] = pair as [RecordText]
    return side(before) === side(after)
      ? []
      : { kind, id, before: side(before), after: side(after) }
  })
}

/** Call within a transaction. Steps pass through the same upgrades, so Undo still works. */
export function upgrade(sql: Sql, format: Format): void {
  const records = new Records(sql, format.indexOf)
  const log = new Log(sql, () => undefined)
  const history = new History(sql, records, log, () => undefined)
  const stored = storedVersions(sql)
  const old = records.everything()
  const upgrader = format.upgraderFrom(stored, old)
  const isDue = isOlder(stored, format)
  records.replaceAll(isDue ? old.flatMap(upgrader.record) : old)
  if (isDue) {
    history.rewrite((steps) =>
      upgrader.steps(steps, history.head, old).map((step) => ({
        ...step,
        call: step.call && upgrader.call(step.call),
        changes: step.changes.flatMap((change) => upgradedChange(upgrader, change)),
      })),
    )
  }
  log.rewrite(upgrader.entry)
  const note = sql('INSERT OR REPLACE INTO versions VALUES (?, ?)')
  for (const version of Object.entries({ ...format.versions, index: format.indexVersion })) {
    note.run(version)
  }
}
