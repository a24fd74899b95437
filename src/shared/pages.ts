/** Any record's prose is a page. */
import type { Ref } from './ref'

export const LONGEST_PAGE = 1_000_000

export interface PageView {
  ref: Ref
  title: string
  /** What it is: "note", "creature", "handout". */
  noun: string
  /** Markdown. */
  text: string
  /** False for what is built in, and for a kind of record that keeps no one piece of prose. */
  canWrite: boolean
  canRename: boolean
  /** For each of its dice tables that has been rolled, by place, the lowest roll of the row. */
  marks: Record<number, number>
}

export interface LinkTarget {
  ref: Ref
  /** What a number before the link counts, even if a note has the same name. */
  creature?: Ref
  item?: Ref
}

/** The actions that pressing something in a page starts. */
export const PAGE_ACTIONS = {
  play: 'play-words',
  count: 'bring-in',
  item: 'deal-item',
  table: 'roll-page-table',
  read: 'read-aloud',
} as const
