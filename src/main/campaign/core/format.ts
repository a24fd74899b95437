/** The kinds of record, as storage and archives need them: their versions, upgrades and index. */
import { slotsAt } from '@main/rules/core/paths'
import type { Kind, Upgrade, Upgrading } from '@main/rules/core/records'
import type { Format, RecordText, Upgrader, Versions } from '@main/storage/upgrade'
import type { ActionCall } from '@shared/calls'
import type { NewEntry } from '@shared/log'
import { stepsWithLocations } from './format-1-locations'
import { jsonIn, readRecord } from './read-record'
import { indexOf, indexVersionOf } from './record-index'
import { remembering } from './remembering'

/** For what the history keeps besides records. Like a kind's upgrades, each list only grows. */
export interface HistoryUpgrades {
  entries: ((old: never) => unknown)[]
  /** Of stored steps, and of the log's buttons. */
  calls: ((old: ActionCall) => ActionCall)[]
}

/** A step asks several times for the index of what it changes, and so does the next. */
const keptIndexOf = remembering(64, indexOf)
const LONGEST_KEPT = 20_000

const ENTRY = 'log entry'
const CALL = 'action call'

type Chain = [name: string, upgrades: Upgrade[], path?: string]

const chainsOf = ({ kind, upgrades = [], fieldUpgrades = {} }: Kind): Chain[] => [
  ...Object.entries(fieldUpgrades).map(([path, each = []]): Chain => [
    `${kind}.${path}`,
    each,
    path,
  ]),
  [kind, upgrades],
]

const due = <Step>(steps: Step[], version = 1): Step[] => steps.slice(version - 1)

interface Campaign extends Pick<Upgrading, 'stored'> {
  kinds: Map<string, Kind>
}

function upgraded(campaign: Campaign, from: Versions, stored: RecordText): RecordText[] {
  const { kind, id } = stored
  const of = campaign.kinds.get(kind)
  if (!of) return [stored]
  const added: RecordText[] = []
  const upgrading: Upgrading = {
    owner: { kind, id },
    stored: campaign.stored,
    add: (kind, record) =>
      added.push(...upgraded(campaign, {}, { kind, id: record.id, data: JSON.stringify(record) })),
  }
  const whole: { record: unknown } = { record: JSON.parse(stored.data) }
  for (const [name, upgrades, path] of chainsOf(of)) {
    for (const upgrade of due(upgrades, from[name])) {
      for (const slot of slotsAt(whole, path ? `record.${path}` : 'record')) {
        slot.set(upgrade(slot.value as never, upgrading))
      }
    }
  }
  if (whole.record === undefined) return added
  const data = JSON.stringify(whole.record)
  const { value, problem } = readRecord(of, data)
  return [{ kind, id, data: problem ? data : JSON.stringify(value) }, ...added]
}

function upgrader(campaign: Campaign, history: HistoryUpgrades, from: Versions): Upgrader {
  const call = (old: ActionCall): ActionCall =>
    due(history.calls, from[CALL]).reduce((each, upgrade) => upgrade(each), old)
  return {
    call,
    // Only format 1 has no versions.
    steps: Object.keys(from).length === 0 ? stepsWithLocations : (steps) => steps,
    record(stored) {
      try {
        return upgraded(campaign, from, stored)
      } catch {
        // One too damaged to upgrade stays as it is, and is reported as unreadable.
        return [stored]
      }
    },
    entry(old) {
      const entry = due(history.entries, from[ENTRY]).reduce(
        (each, upgrade) => upgrade(each as never) as NewEntry,
        old,
      )
      const { button } = entry
      return button ? { ...entry, button: { ...button, call: call(button.call) } } : entry
    },
  }
}

function parsedByKind(records: RecordText[]): Upgrading['stored'] {
  const byKind = Map.groupBy(records, ({ kind }) => kind)
  const parsed = new Map<string, unknown[]>()
  return <Old>(kind: string) => {
    if (!parsed.has(kind))
      parsed.set(kind, byKind.get(kind)?.flatMap(({ data }) => jsonIn(data) ?? []) ?? [])
    return parsed.get(kind) as Old[]
  }
}

export function formatOf(kinds: Kind[], history: HistoryUpgrades): Format {
  const named = new Map(kinds.map((of) => [of.kind, of]))
  const chains = [
    ...kinds.flatMap(chainsOf),
    [ENTRY, history.entries],
    [CALL, history.calls],
  ] as const
  return {
    versions: Object.fromEntries(chains.map(([name, upgrades]) => [name, upgrades.length + 1])),
    upgraderFrom: (from, records) =>
      upgrader({ kinds: named, stored: parsedByKind(records) }, history, from),
    indexOf: (kind, data) =>
      (data.length > LONGEST_KEPT ? indexOf : keptIndexOf)(named.get(kind), data),
    indexVersion: indexVersionOf(kinds),
  }
}
