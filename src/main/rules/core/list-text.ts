/** Lists as they are typed into one box or one spreadsheet cell. */
import { folded } from '@shared/words'

/** The entries of "knife, rope; lamp". "None" and a dash are ways of writing an empty list. */
export const entriesOf = (text: string, separator = /[,;\n]/): string[] =>
  text
    .split(separator)
    .map((entry) => entry.replace(/\s+/g, ' ').trim())
    .filter((entry) => !/^(none|[-−–—]|)$/i.test(entry))

/** The catalogue's entry of that name or alias, however it is cased or accented. */
export function entryNamed<Entry extends { name: string; aliases?: string[] }>(
  entries: readonly Entry[],
  wanted: string,
): Entry | undefined {
  const exact = entries.find(({ name }) => name === wanted)
  if (exact) return exact
  const plain = (name: string): string => folded(name.replaceAll('-', ' '))
  const name = plain(wanted)
  return entries.find((entry) => [entry.name, ...(entry.aliases ?? [])].map(plain).includes(name))
}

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
