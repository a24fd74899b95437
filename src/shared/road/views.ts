/** What the Road shows. */
import type { Option } from '../actions'
import type { Button } from '../calls'
import type { Series, Tone } from '../blocks'
import type { Cell, Point } from '../geometry/grid'
import type { CalendarDate, CalendarDefinition, CalendarEvent } from './calendar'
import type { Lodging } from './hexes'
import type { Hex, Overland, Place } from './overland'
import type { RandomTable } from './random-tables'

export interface Sign {
  label: string
  icon: string
}

export interface ClockView {
  /** The day of the campaign clock. */
  day: number
  /** "Sables 28". */
  date: string
  /** With the weekday and the year. */
  fullDate: string
  /** "Afternoon", "14:30". */
  moment: string
  /** From 0, the morning, to 3, the night. */
  watch: number
  watchWord: string
  season: string
  /** The weather, and any storm or eclipse under way. */
  sky: Sign[]
}

export interface Supply {
  icon: string
  /** "12 rations". */
  text: string
  /** "3 days". */
  lasts: string
  tone: Tone
}

export interface GroupSupplies {
  name: string
  supplies: Supply[]
}

export interface Mark {
  text: string
  tone: Tone
  isSecret?: boolean
}

export interface DayCell {
  day: number
  /** Its number, or else its name. */
  heading: string
  label: string
  weekday: string | null
  /** Its place in the week. */
  column: number | null
  weather: Sign | null
  omens: Sign[]
  /** New and full moons. */
  moons: { label: string; isFull: boolean; isSecret: boolean }[]
  miles: number
  /** Rations eaten. */
  meals: number
  marks: Mark[]
}

export const CALENDAR_SPANS = ['days', 'month', 'year'] as const

export type CalendarSpan = (typeof CALENDAR_SPANS)[number]

export interface CalendarView {
  span: CalendarSpan
  title: string
  subtitle: string
  monthWord: string
  today: number
  /** A day of the page before, and of the page after. */
  previous: number
  next: number
  months: { name: string; week: string[]; days: DayCell[] }[]
}

export interface DayView {
  label: string
  date: CalendarDate
  daysAhead: number
  facts: string[]
  events: CalendarEvent[]
  entries: { id: number; moment: string; text: string; isSecret: boolean }[]
  buttons: Button[]
}

export interface CalendarSetup {
  definition: CalendarDefinition
  today: CalendarDate
  builtIn: CalendarDefinition[]
  /** What the real date stands for, on the calendar of that name. */
  inStep: { calendar: string; date: CalendarDate } | null
}

interface Traveller {
  id: string
  name: string
  eats: boolean
  shares: boolean
  /** Null for those who keep no watch. */
  vigil: number | null
}

export interface PlanView {
  id: string
  groups: Option[]
  /** "To Stannow". */
  heading: string
  /** "45 miles by road". */
  summary: string
  hasRoute: boolean
  isHalted: boolean
  pace: string
  /** Miles for each watch, as the pace now stands. */
  watches: { name: string; miles: number }[]
  lodging: Lodging
  /** What the place that they are in makes of that. */
  lodgingTonight: Lodging
  isOffRoad: boolean
  habits: (Option & { isOn: boolean })[]
  travellers: Traveller[]
  vigil: { shares: number; unit: string; isChosen: boolean } | null
  buttons: Button[]
}

export interface PaceRow {
  id: string
  label: string
  /** "5 + 5 miles". */
  routine: string
  cells: Mark[]
}

export interface JourneyDay {
  day: number
  /** "28". */
  heading: string
  date: string
  miles: number
  rations: number
  notes: (Mark & { brief?: string })[]
}

export interface JourneyForecast {
  columns: string[]
  paces: PaceRow[]
  /** The rest is for the group's own pace. */
  days: JourneyDay[]
  charts: { label: string; meaning: string; series: Series[]; dangerBelow?: number }[]
  /** "Needs 16 rations and 6 torches." */
  needs: string
  assumes: string
}

export interface WildsView {
  weather: string
  weathers: string[]
  rollsWeather: boolean
  rollsEncounters: boolean
  /** Null where the ruleset's calendar brings none. */
  heedsOmens: boolean | null
  ratings: { key: string; label: string; hint: string; max: number; value: number }[]
  encounters: { id: string; when: string; text: string }[]
  tables: (RandomTable & { isBuiltIn: boolean })[]
}

export interface GroupMarker {
  id: string
  name: string
  at: Cell
  /** Part-way between two hexes, perhaps. */
  point: Point
  trail: Cell[]
  route: Cell[]
  waypoints: Cell[]
}

/** All that the overland painter needs. */
export interface OverlandDrawing {
  map: Pick<Overland, 'shape' | 'columns' | 'rows' | 'milesAHex' | 'picture'>
  /** By `cellKey`. */
  hexes: Record<string, Hex>
  /** Stands for every hex of the map that is left out. Without it, those are not drawn. */
  unpainted?: Hex
  places: Pick<Place, 'name' | 'cell' | 'icon' | 'isSecret'>[]
  groups: GroupMarker[]
}

export interface OverlandView extends OverlandDrawing {
  id: string
  name: string
  all: { id: string; name: string }[]
  hasParty: boolean
  map: Overland
  places: Place[]
}
