/** Kinds of record, and how rules and features reach them. */
import type { z } from 'zod'

export interface Identified {
  id: string
}

/** A kind of record of which there is exactly one. Parsing `{}` gives a new campaign's. */
export interface Single<Value = unknown> {
  /** Its name in the file, which must never change. */
  kind: string
  /** What one is called in messages. */
  noun: string
  schema: z.ZodType<Value>
}

/** A kind of record of which a campaign holds many. */
export interface Collection<Item extends Identified = Identified> extends Single<Item> {
  /** What it belongs to, so that those can be loaded without the rest. */
  parentOf?(item: Item): string
  /** The text that a search finds it by. */
  wordsOf?(item: Item): string
}

export const collection = <Item extends Identified>(made: Collection<Item>): Collection<Item> =>
  made

export const single = <Value>(made: Single<Value>): Single<Value> => made

/** Whatever it hands out is live: assign to it and the change is made. */
export interface Records {
  find<Item extends Identified>(of: Collection<Item>, id: string): Item | undefined
  /** Refuses if there is no such record. */
  get<Item extends Identified>(of: Collection<Item>, id: string): Item
  /** Oldest first. */
  all<Item extends Identified>(of: Collection<Item>, parent?: string): Item[]
  /** Adds a record, or replaces the one with its id. */
  put<Item extends Identified>(of: Collection<Item>, item: Item): Item
  remove(of: Collection, id: string): void
  the<Value>(of: Single<Value>): Value
}
