import { entriesOf } from './list-text'

/** Sorts a typed list into what `read` knows and the words that it does not. */
export function readList<Item>(
  text: string,
  read: (entry: string) => Item | undefined,
): { known: Item[]; unknown: string[] } {
  const entries = entriesOf(text).map((entry) => ({ entry, item: read(entry) }))
  return {
    known: entries.flatMap(({ item }) => (item === undefined ? [] : [item])),
    unknown: entries.flatMap(({ entry, item }) => (item === undefined ? [entry] : [])),
  }
}
