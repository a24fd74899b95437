/**
 * A kind of record is declared once. Links, search, renaming, safe deletion, upgrades and
 * adventures all follow from the declaration.
 */
import type { z } from 'zod'
import type { Ref } from '@shared/ref'
import type { PathOf } from './paths'

export interface Identified {
  id: string
}

/**
 * Turns a record of one version into the next. It is pure, and once released it never changes.
 * `add` splits off a record of any kind, at that kind's version 1, with an id made from `owner`.
 * Returning undefined leaves only what was split off.
 */
export type Upgrade = (old: never, upgrading: Upgrading) => unknown

export interface Upgrading {
  owner: Ref
  /** The campaign's records of a kind, not yet upgraded. Undo steps are shown the same ones. */
  stored<Old>(kind: string): Old[]
  add<Item extends Identified>(kind: string, record: Item): void
}

export interface Reference<Path extends string = string> {
  at: Path
  /** The kind whose ids it holds. Without one, it holds whole Refs, to any kind that has a title. */
  to?: string
  /**
   * What happens when that is deleted: this record is deleted too, the field becomes null, or
   * the list element that holds it is dropped.
   */
  onDelete: 'delete' | 'clear' | 'drop'
}

/** A kind of record of which there is exactly one. Parsing `{}` gives a new campaign's. */
export interface Single<Value = unknown, Path extends string = string> {
  /** Its name in the file, which must never change. */
  kind: string
  /** What one is called in messages. */
  noun: string
  schema: z.ZodType<Value>
  /** The first turns version 1 into 2. A new field with a default needs none. */
  upgrades?: Upgrade[]
  /** For fields with versions of their own, such as a ruleset's sheet. These run first. */
  fieldUpgrades?: Partial<Record<Path, Upgrade[]>>
  refs?: Reference<Path>[]
}

/** A kind of record of which a campaign holds many. */
export interface Collection<
  Item extends Identified = Identified,
  Path extends string = string,
> extends Single<Item, Path> {
  /** Fields that `allWith` can look up, besides the references. */
  keys?: Path[]
  /** Tests that the index remembers, so that those who pass are found without loading the rest. */
  flags?: Record<string, (item: never) => boolean>
  /** What a `[[link]]` names it by. */
  title?: Path
  aliases?: Path[]
  /** Markdown, which may hold links. The first is its page. */
  prose?: Path[]
  /** The names of its parts, which a search finds as if they were titles. */
  headings?: Path[]
  /** Other text that a search finds it by. */
  words?: Path[]
  /** Where the noun depends on the record. */
  nounOf?(item: Item): string
  /** Among namesakes, a link leads to the lowest. It is 1 unless given. */
  rankOf?(item: Item): number
  /** What comes with the game. One of the campaign's own with the same title stands in for it. */
  builtIn?(): Item[]
  /**
   * An adventure takes whatever has a title, or is deleted along with something that it takes,
   * once the steps of play are taken back. This clears what marks of play may be left
   * on a copy, or returns undefined for a record that is no part of an adventure.
   */
  prepared?(copy: Item): Item | undefined
  /** Whether a change is play, even in a step that the players were told nothing of. */
  isPlayed?(before: Item, after: Item): boolean
}

/** Either sort, for code that treats all alike. */
export type Kind = Single & Partial<Omit<Collection, keyof Single>>

export const collection = <Item extends Identified>(
  made: Collection<Item, NoInfer<PathOf<Item>>>,
): Collection<Item> => made

export const single = <Value>(made: Single<Value, NoInfer<PathOf<Value>>>): Single<Value> => made

/** What a key or a reference holds. */
export type KeyValue = string | number | boolean | Ref

/** Whatever it hands out is live: assign to it and the change is made. */
export interface Records {
  find<Item extends Identified>(of: Collection<Item>, id: string): Item | undefined
  /** Refuses if there is no such record. */
  get<Item extends Identified>(of: Collection<Item>, id: string): Item
  /** Oldest first. */
  all<Item extends Identified>(of: Collection<Item>): Item[]
  /** By one of the kind's keys or references, without loading the rest. Oldest first. */
  allWith<Item extends Identified>(of: Collection<Item>, path: string, value: KeyValue): Item[]
  /** Adds a record, or replaces the one with its id. */
  put<Item extends Identified>(of: Collection<Item>, item: Item): Item
  /** What refers to it is put right when the step is committed. */
  remove(of: Collection, id: string): void
  the<Value>(of: Single<Value>): Value
}
