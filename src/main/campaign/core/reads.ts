/** Names for what a view reads and a step touches. A view is stale when they have one in common. */
import type { Change, Indexer, Key } from '@main/storage/records'
import type { Ref } from '@shared/ref'

/** Read by whatever looks at the log or the history, and touched by every step. */
export const STORE = 'store'

/** Touched when the rules themselves change. */
export const EVERYTHING = 'everything'

export const UNREADABLE_LIST = 'unreadable'

export const readName = {
  kind: ({ kind }: { kind: string }): string => kind,
  record: ({ kind, id }: Ref): string => `${kind}#${id}`,
  key: ({ name, value }: Key): string => `${name}=${value}`,
  refsTo: (target: Ref, from?: { kind: string }): string =>
    `${from?.kind ?? ''}>${target.kind}#${target.id}`,
}

export function touchedBy(change: Change, indexOf: Indexer): string[] {
  const indexes = [change.before, change.after].flatMap((data) =>
    data === null ? [] : indexOf(change.kind, data),
  )
  return [
    readName.kind(change),
    readName.record(change),
    ...indexes.flatMap(({ keys }) => keys.map(readName.key)),
    ...indexes.flatMap(({ refs }) =>
      refs.flatMap((target) => [readName.refsTo(target), readName.refsTo(target, change)]),
    ),
  ]
}
