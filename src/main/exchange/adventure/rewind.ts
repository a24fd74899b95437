/** The campaign's records with play taken back, and all the GM's own edits kept, early or late. */
import { isDeepStrictEqual as isSame } from 'node:util'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { jsonIn } from '@main/campaign/core/read-record'
import { hasFields } from '@main/campaign/corrections/merge'
import { isObject } from '@main/formats/core/json'
import type { JsonObject } from '@main/formats/core/json'
import type { Kind } from '@main/rules/core/records'
import type { Step } from '@main/storage/history'
import type { LogEntry } from '@shared/log'
import type { Checkpoint } from '../checkpoint'

/** By id. What play made is undefined, and is named in `madeInPlay`. */
type Texts = Map<string, string | undefined>

export interface Rewound {
  byKind: Map<Kind, Texts>
  madeInPlay: { of: Kind; id: string; data: string }[]
}

const hasIds = (list: unknown): list is { id: string }[] =>
  Array.isArray(list) && list.every((each) => isObject(each) && typeof each.id === 'string')

/** Things with ids, such as the walls of a patch, are told apart. */
function partsOf(value: unknown): JsonObject | undefined {
  if (hasIds(value)) return Object.fromEntries(value.map((each) => [each.id, each]))
  return hasFields(value) ? value : undefined
}

/** Takes back the change from `before` to `after`, wherever nothing has been changed since. */
function takenBack(current: unknown, before: unknown, after: unknown): unknown {
  if (isSame(current, after)) return before
  const [now, was, became] = [current, before, after].map(partsOf)
  if (!now || !was || !became || isSame(before, after)) return current
  const parts = Object.keys({ ...now, ...was })
    .map((key) => [key, takenBack(now[key], was[key], became[key])] as const)
    .filter(([, value]) => value !== undefined)
  return Array.isArray(current) ? parts.map(([, value]) => value) : Object.fromEntries(parts)
}

/** The players were told of it, or it was part of a fight or a journey. */
const isOfPlay = ({ audience, kind }: LogEntry): boolean =>
  audience === 'everyone' || kind === 'fight' || kind === 'travel'

function takeBack(rewound: Rewound, kinds: Map<string, Kind>, step: Step, isPlay: boolean): void {
  for (const { kind, id, before, after } of step.changes) {
    const of = kinds.get(kind)
    const texts = of && rewound.byKind.get(of)
    if (!of || !texts) continue
    const current = texts.get(id)
    if (before === null || after === null) {
      // What the GM adds or deletes by hand is meant, whoever was told.
      if (!isPlay || !step.call || current !== (after ?? undefined)) continue
      texts.set(id, before ?? undefined)
      if (current) rewound.madeInPlay.push({ of, id, data: current })
    } else if (current !== undefined && (isPlay || of.isPlayed)) {
      const [now, was, became] = [current, before, after].map(jsonIn)
      if (!isPlay && !of.isPlayed?.(was as never, became as never)) continue
      texts.set(id, current === after ? before : JSON.stringify(takenBack(now, was, became)))
    }
  }
}

/** As far back as Undo could go. */
export async function rewound(
  { store }: CampaignTable,
  kinds: Kind[],
  checkpoint: Checkpoint,
): Promise<Rewound> {
  const stored = (of: Kind): Texts =>
    new Map(store.records.all(of.kind).map(({ id, data }) => [id, data]))
  const result: Rewound = { byKind: new Map(kinds.map((of) => [of, stored(of)])), madeInPlay: [] }
  const named = new Map(kinds.map((of) => [of.kind, of]))
  const { head } = store.history
  for (const id of store.history
    .ids()
    .filter((each) => each <= head)
    .reverse()) {
    await checkpoint('Taking back what was played', 1 - id / head)
    const step = store.history.step(id)
    if (step) takeBack(result, named, step, store.log.ofStep(id).some(isOfPlay))
  }
  return result
}
