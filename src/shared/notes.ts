import type { JournalEntry } from './journal'
import type { Audience } from './log'

export const NOTE_KINDS = ['plot', 'person', 'place', 'other'] as const

export interface Note {
  id: string
  title: string
  /** Other names that links may know it by. */
  aliases: string[]
  kind: (typeof NOTE_KINDS)[number]
  /** As in a vault, with `/` between folders. A note in none is listed by its kind. */
  folder: string
  /** Markdown. */
  body: string
  /** The rest of its front matter, as YAML. For the GM alone. */
  properties: string
  /** Whether it goes in the players' edition, less its secret passages. */
  audience: Audience
}

export const NOTE_KIND_NAMES: Record<Note['kind'], { one: string; many: string; icon: string }> = {
  plot: { one: 'Plot', many: 'Plots', icon: 'scroll-unfurled' },
  person: { one: 'Person', many: 'People', icon: 'cowled' },
  place: { one: 'Place', many: 'Places', icon: 'direction-signs' },
  other: { one: 'Other', many: 'Others', icon: 'quill-ink' },
}

/** "a" and "a/b", for "a/b". */
export const foldersDownTo = (folder: string): string[] =>
  folder.split('/').map((_name, depth, names) => names.slice(0, depth + 1).join('/'))

/** The notes of one folder, or those of one kind that are in no folder. */
export interface Shelf {
  name: string
  /** The whole path, if it is a folder. */
  folder?: string
  isOpen: boolean
  /** The first few by title, and how many more it has. */
  notes: Pick<Note, 'id' | 'title' | 'kind'>[]
  more: number
}

export interface NoteList {
  /** Null if there are no notes at all. */
  oldestId: string | null
  shelves: Shelf[]
}

export interface NoteView extends Omit<Note, 'body'> {
  /** Its aliases and properties, as a Markdown list. */
  facts: string
  /** Its main headings. */
  contents: string[]
  /** The names of its links that lead nowhere yet. */
  unwritten: string[]
  /** The latest entries that have its title in them. */
  mentions: JournalEntry[]
}
