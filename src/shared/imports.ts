import type { Option } from './actions'

export const TABLE_FORMATS = ['csv', 'tsv', 'xlsx', 'json'] as const
export type TableFormat = (typeof TABLE_FORMATS)[number]

/** Who goes into an exported table. A template is its headings and two examples. */
export const CASTS = ['own', 'party', 'bestiary', 'template'] as const
export type Cast = (typeof CASTS)[number]

/** What can become of a column, other than filling a field. */
export const AS_NOTES = ':notes'
export const LEFT_OUT = ':left-out'
export const AS_DETAILS = ':details'

/** What the GM can say that a text or a sheet of cells is. */
export const DESTINATIONS = ['bestiary', 'party', 'items', 'table', 'notes'] as const
export type Destination = (typeof DESTINATIONS)[number]

/** As much of that as reading a file needs to know. */
export const NAMED_KINDS = ['cells', 'table', 'notes'] as const
export type NamedKind = (typeof NAMED_KINDS)[number]

/** What the GM has said that each input is, by its number, or one file of it, by `memberKey`. */
export type NamedKinds = Record<string, NamedKind | 'apart'>

/** A file that is `apart` is read as if it had come without the notes around it. */
export const memberKey = (input: number, member?: string): string =>
  member === undefined ? `${input}` : `${input}/${member}`

export const namedKindOf = (as: Destination): NamedKind =>
  as === 'table' || as === 'notes' ? as : 'cells'

/** In letters. */
export const LONGEST_GAME_FILE = 500_000

export const WHAT_IS_READ =
  'Bothy reads creatures, items, random tables, calendars, notes, maps and its own adventures and archives.'

export type ImportKind =
  'creatures' | 'items' | 'table' | 'calendar' | 'notes' | 'map' | 'game' | 'adventure' | 'campaign'

export interface PreviewRow {
  place: string
  cells: string[]
  fate: 'new' | 'update' | 'same' | 'both' | 'deleted' | 'skipped' | 'wrong'
}

export interface PreviewGrid {
  columns: { index: number; heading: string; use?: string }[]
  /** What a column can be matched to, if the matching can be changed. */
  uses: (Option & { group: string })[]
  /** The first few, and the first few that are wrong. */
  rows: PreviewRow[]
  rowCount: number
  /** Of all the rows, shown or not. */
  fates: Partial<Record<PreviewRow['fate'], number>>
}

/** What one file, or one sheet of a workbook, would add to the campaign. */
export interface ImportPart {
  source: string
  /** Which of the inputs it came from. */
  input: number
  /** Its path within that input, if that is a folder or a zip. */
  member?: string
  /** Of a folder that is taken as one thing, the files that could be taken on their own. */
  members?: string[]
  /** A note that could be split into so many rooms instead. */
  chapter?: { text: string; rooms: number; hasPictures: boolean }
  /** What the file was read as: "Foundry RollTable". */
  format?: string
  /** Null if it cannot be read at all. */
  kind: ImportKind | null
  /** "12 creatures". Empty if nothing would be imported. */
  summary: string
  facts: [label: string, value: string][]
  warnings: string[]
  /** Each leaves something out: a row, or the whole file. The command line stops at any. */
  problems: string[]
  grid?: PreviewGrid
  /** What it is taken as, and what else it could be. `parts` is wherever its own rows say. */
  destination?: { chosen?: Destination | 'parts'; options: (Destination | 'parts')[] }
  /** How many of its things have the name of something else in the campaign. */
  namesakes?: number
  table?: { name: string; dice: string }
  /** It is a whole campaign, which could be opened instead. */
  canOpen?: boolean
}
