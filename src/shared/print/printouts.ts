/** What main hands the paper window to typeset. */
import type { Block, Card, Panel, Slot } from '../blocks'
import type { Briefing } from '../briefing'
import type { Side } from '../characters'
import type { Box } from '../geometry/plane'
import type { PublicHandout } from './handouts'
import type { Drawing } from '../map/drawing'
import type { PageSetup, PaperSize } from './paper'
import type { OverlandDrawing } from '../road/views'

/** A self-contained page of HTML, such as an exported log. Its scripts are not run. */
export interface HtmlDocument {
  html: string
  paper: PaperSize
}

export interface StatCard extends Card {
  name: string
  icon: string
  notes?: string
  conditions?: string[]
}

/** Something written on a sheet, or room to write it. */
export interface SheetEntry {
  label: string
  text: string
  shape: 'number' | 'words' | 'list' | 'tick'
}

export interface CharacterSheet {
  /** Empty on a blank sheet. */
  name: string
  player: string
  icon: string
  portrait: string | null
  /** The numbers most used in play. */
  summary: Block[]
  /** Tracks on which coins are laid. */
  slots: Slot[][]
  groups: { title: string; entries: SheetEntry[] }[]
  panels: Panel[]
}

export interface PaperToken {
  icon: string
  portrait: string | null
  /** A friend's name, or the number that tells one foe from another. */
  label: string
  side: Side
  /** Cells across. */
  size: number
}

export interface TravelGroup {
  name: string
  /** "12 rations (3 days)". */
  supplies: string[]
  /** The headings of what each traveller holds, and of what is measured. */
  stores: string[]
  measures: string[]
  travellers: { name: string; held: number[]; measured: string[] }[]
}

export interface PaperDay {
  /** Its number, or else its name. */
  heading: string
  date: string
  weekday: string
  /** Its place in the week. */
  column: number | null
  moons: { label: string; isFull: boolean }[]
  notes: string[]
  secrets: string[]
}

export interface PaperMonth {
  name: string
  week: string[]
  days: PaperDay[]
}

/** A month, or a year of them. */
export interface CalendarSheet {
  title: string
  subtitle: string
  isYear: boolean
  months: PaperMonth[]
}

interface TravelSheet {
  date: string
  /** The time of day, the season and the weather. */
  conditions: string[]
  watches: string[]
  groups: TravelGroup[]
  days: PaperDay[]
}

/** One page of a map. */
export interface MapSheet {
  /** The part of the map that it shows, in cells. */
  box: Box
  inchesACell: number
  /** "B2", or nothing if the map is all on one page. */
  label: string
  /** The labels of the sheets that overlap it. */
  right: string | null
  below: string | null
}

export type Artwork =
  { kind: 'battle'; drawing: Drawing } | { kind: 'overland'; drawing: OverlandDrawing }

interface PaperMap {
  name: string
  /** "A hex is 5 miles", or nothing if the game counts in hexes. */
  scale: string
  artwork: Artwork
  sheets: MapSheet[]
  /** All of a tiled map on one page, to show where each sheet goes. */
  assembly: MapSheet | null
  /** The GM's notes on what the map shows. */
  key: { heading: string; text: string }[]
}

export type PrintContent =
  | { kind: 'handouts'; handouts: PublicHandout[] }
  | { kind: 'cards'; cards: StatCard[] }
  | { kind: 'sheets'; game: string; sheets: CharacterSheet[] }
  | { kind: 'reference'; game: string; credit: string; panels: Panel[] }
  | ({ kind: 'travel' } & TravelSheet)
  | { kind: 'calendar'; sheets: CalendarSheet[] }
  | ({ kind: 'maps' } & PaperMap)
  | ({ kind: 'briefing' } & Briefing)
  | { kind: 'tokens'; tokens: PaperToken[] }

export type PrintContentOf<Kind extends PrintContent['kind']> = Extract<
  PrintContent,
  { kind: Kind }
>

export interface Printout extends PageSetup {
  /** Names the file, and stands in its metadata. */
  title: string
  savesInk: boolean
  matter: PrintContent
}

export type Copy = HtmlDocument | Printout
