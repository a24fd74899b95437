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

export type Destination = 'bestiary' | 'party' | 'table'

export type ImportKind = 'creatures' | 'table' | 'calendar' | 'notes' | 'map' | 'campaign'

export interface PreviewRow {
  place: string
  cells: string[]
  fate: 'new' | 'update' | 'skipped' | 'wrong'
}

export interface PreviewGrid {
  columns: { index: number; heading: string; use?: string }[]
  /** What a column can be matched to, if the matching can be changed. */
  uses: (Option & { group: string })[]
  /** The first few, and the first few that are wrong. */
  rows: PreviewRow[]
  rowCount: number
}

/** What one file, or one sheet of a workbook, would add to the campaign. */
export interface ImportPart {
  source: string
  /** Null if it cannot be read at all. */
  kind: ImportKind | null
  /** "12 creatures". Empty if nothing would be imported. */
  summary: string
  facts: [label: string, value: string][]
  warnings: string[]
  /** Each leaves something out: a row, or the whole file. The command line stops at any. */
  problems: string[]
  grid?: PreviewGrid
  /** Where a table could go, and where it is going. Null is wherever its own rows say. */
  destination?: { chosen: Destination | null; options: (Destination | null)[] }
  /** How many things in the campaign have the same names as these. */
  namesakes?: number
  table?: { name: string; dice: string }
  /** It is a whole campaign, which could be opened instead. */
  canOpen?: boolean
}

export interface Progress {
  doing: string
  /** From 0 to 1. */
  share: number
}
