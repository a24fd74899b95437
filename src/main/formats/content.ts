import type { NamedKinds } from '@shared/imports'
import type { ReadMap } from '@shared/map/import'
import type { Adventure } from './adventure/adventure'
import type { Archive } from './archive/read'
import type { CalendarContent } from './calendars/calendar'
import type { GameContent } from './games/game-file'
import type { ReadNotes } from './notes/markdown-notes'
import type { SheetContent } from './sheets/sheet'

/** What a file turned out to hold. It is plain data, read without any campaign. */
export type Content = { format?: string; warnings?: string[] } & (
  | SheetContent
  | CalendarContent
  | GameContent
  | { kind: 'notes'; notes: ReadNotes }
  | { kind: 'map'; map: ReadMap }
  | { kind: 'adventure'; adventure: Adventure }
  | { kind: 'archive'; archive: Archive }
  | { kind: 'campaign'; path: string }
  | { kind: 'unreadable'; reason: string }
)

export type InputPart = Content & {
  /** Which of the inputs it came from. A workbook or a folder may give several. */
  input: number
  member?: string
  members?: string[]
  /** "beasts.xlsx, Undead". */
  source: string
  /** The whole path of its file. Pasted text has none. */
  file?: string
  /** Its file is one text, which could be read as a note or as cells. */
  isText?: boolean
}

export interface Inputs {
  paths: string[]
  /** Pasted. It comes after the paths. */
  text?: string
  kinds?: NamedKinds
  /** The campaign's game can use stat blocks, so a text of them is more than a note. */
  takesStatBlocks?: boolean
}
