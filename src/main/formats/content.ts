import type { ReadMap } from '@shared/map/import'
import type { Archive } from './archive/read'
import type { ReadCalendar } from './calendars/fantasy-calendar'
import type { ReadNotes } from './notes/markdown-notes'
import type { Sheet } from './sheets/sheet'

/** What a file turned out to hold. It is plain data, read without any campaign. */
export type Content = { warnings?: string[] } & (
  | { kind: 'sheet'; sheet: Sheet }
  | { kind: 'calendar'; calendar: ReadCalendar }
  | { kind: 'notes'; notes: ReadNotes }
  | { kind: 'map'; map: ReadMap }
  | { kind: 'archive'; archive: Archive }
  | { kind: 'campaign'; path: string }
  | { kind: 'unreadable'; reason: string }
)

export type InputPart = Content & {
  /** Which of the inputs it came from. A workbook or a folder may give several. */
  input: number
  /** "beasts.xlsx, Undead". */
  source: string
}

export interface Inputs {
  paths: string[]
  /** Pasted. */
  text?: string
}
