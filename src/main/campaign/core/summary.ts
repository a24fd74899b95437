import type { Collection, Identified } from '@main/rules/core/records'
import type { Draft } from './draft'
import { readRecord } from './read-record'
import { areSame } from './remembering'

/** Enough for the map on the display and another in the GM's window, before a step and after it. */
const MOST_KEPT = 4

interface Kept<Item, Value> {
  texts: string[]
  /** Undefined for one that cannot be read. */
  items: (Item | undefined)[]
  value: Value
}

/**
 * Something made from all the records of a kind that refer to another, such as a map's walls.
 * Every draft in which their text is the same gets the very same value, with nothing parsed, so
 * it must not be edited.
 */
export function summary<Item extends Identified, Value>(
  of: Collection<Item>,
  path: string,
  make: (items: Item[]) => Value,
): (records: Draft, id: string) => Value {
  let kept: Kept<Item, Value>[] = []

  function made(texts: string[]): Kept<Item, Value> {
    const parsed = new Map(kept[0]?.texts.map((text, index) => [text, kept[0]?.items[index]]))
    const items = texts.map((text) => {
      const read = parsed.has(text) ? { value: parsed.get(text) } : readRecord(of, text)
      return 'problem' in read && read.problem ? undefined : (read.value as Item | undefined)
    })
    const readable = items.filter((item) => item !== undefined)
    return { texts, items, value: make(readable.sort((a, b) => (a.id < b.id ? -1 : 1))) }
  }

  return (records, id) => {
    const texts = records.textsWith(of, path, id)
    const found = kept.find((each) => areSame(each.texts, texts)) ?? made(texts)
    kept = [found, ...kept.filter((each) => each !== found)].slice(0, MOST_KEPT)
    // Loading them is what reports those that cannot be read.
    if (found.items.includes(undefined)) records.allWith(of, path, id)
    return found.value
  }
}
