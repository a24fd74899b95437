import type { Option } from '@shared/actions'
import type { Term } from '@shared/explained'
import type { CalendarDate, CalendarDefinition } from '@shared/road/calendar'
import type { Lodging, Terrain } from '@shared/road/hexes'
import type { Place } from '@shared/road/overland'
import type { RandomTable } from '@shared/road/random-tables'
import type { Timekeeping } from './calendar/watches'
import type { Character } from './character'
import type { HouseRule } from './house-rules'
import type { Belongings } from './item'
import type { LandMaker } from './made-land'
import type { Procedure } from './procedure'
import type { Encounter, Group, TravellerState } from './road-state'
import type { Game, Table } from './table'

type Someone<G extends Game> = Character<G['sheet']>

export interface Pace {
  id: string
  label: string
  /** For each watch, on a good road. With none, the group rests. */
  miles: number[]
}

export interface Ground {
  terrain: Terrain
  isRoad: boolean
}

/** Something that is carried to be used up. */
export interface Store<G extends Game> {
  one: string
  many: string
  icon: string
  held(pack: Belongings): number
  /** A negative amount takes some away. */
  add(table: Table<G>, pack: Belongings, amount: number): void
}

export interface Light<G extends Game> extends Store<G> {
  /** For one dark watch's march. */
  neededBy(travellers: number): number
}

interface Weather {
  label: string
  icon: string
}

/** What the calendar is known to bring: a storm, an eclipse. */
export interface Omen extends Weather {
  watches: number[]
}

/** Something on the way that the GM should know of. */
export interface Note {
  text: string
  /** In a word or two, for the calendar. */
  brief?: string
  /** Bad news ends a journey, and so does news of any tone that `stops`. */
  tone: 'plain' | 'good' | 'warn' | 'bad'
  stops?: boolean
}

export type Activity = 'march' | 'rest' | 'work'

/** One group's share of one watch. */
export interface Outing<G extends Game> {
  group: Group
  /** "The troupe". */
  name: string
  members: Someone<G>[]
  watch: number
  /** How much of the watch was left, from 0 to 1. */
  share: number
  activity: Activity
  ground: Ground
  lodging: Lodging
  weather: string
  omens: string[]
  /** The group's, as they hold for this watch. */
  habits: string[]
  /** A question's key, made this group's own. */
  key(name: string): string
  traveller(who: Someone<G>): TravellerState
  /** Uses up stores from anyone's pack, and returns how many there were. */
  use(store: Store<G>, wanted: number): number
  note(note: Note): void
}

export interface Stride {
  /** The miles that can be covered without strain. */
  terms: Term[]
  /** The miles that their pace comes to, where that is not the usual reckoning. */
  usual?: number
  /** How many times over each further mile counts. */
  strain?: number
  /** The most that can be made good, by those who must find their way. */
  headway?: number
}

/** How a watch turned out, before it has taken its toll. */
export interface Toll<G extends Game> {
  /** Miles beyond the stride. A short march gives less than 0. */
  beyond: number
  hungry: Someone<G>[]
  /** Shares of the vigil, by character. */
  vigil: Record<string, number>
}

/** A number that a forecast follows for each traveller. */
interface Measure<G extends Game> {
  label: string
  meaning: string
  isBetterHigh: boolean
  dangerBelow?: number
  /** Heads a column that compares its worst value between paces. */
  column?: string
  of(table: Table<G>, who: Someone<G>): number
}

/** What the dice for weather and encounters can consult. */
export interface Wilds {
  day: number
  rating(key: string): number
  tableNamed(name: string): RandomTable | undefined
  /** The bestiary entry that some words name: "wolves" gives "Wolf". */
  creatureIn(words: string): string | undefined
}

export interface Sighting extends Pick<Encounter, 'text' | 'foes'> {
  /** Runs from noise instead of coming to it. */
  isTimid?: boolean
}

export interface Fortune {
  weather: string
  /** When this roll runs out, which is when its encounter comes. */
  inDays: number
  watch: number
  sighting: Sighting | null
}

export interface Surroundings extends Wilds {
  place?: Place
}

/** Something that a group does besides marching and resting, such as lighting a fire. */
export interface Chore<G extends Game> {
  id: string
  label: string
  icon: string
  /** What starts it on the command bar. */
  phrase: string
  /** The log offers it on reaching a place. */
  isForArrival?: boolean
  /** With a habit, it is done over the watch. Otherwise it is done on the spot. */
  how:
    | { habit: string; isOffRoad?: boolean }
    | { run(table: Table<G>, outing: Outing<G>, around: Surroundings): Procedure }
}

/** What a ruleset brings to the Road. */
export interface Travel<G extends Game = Game> extends Timekeeping {
  houseRules: HouseRule[]
  calendar(): CalendarDefinition
  startYear: number
  /** The date that a real day stands for, if the game keeps step. Months count from 1. */
  dateOnRealDay?(year: number, month: number, day: number): CalendarDate
  /** The game time that one real session stands for, if the rules say. */
  daysASession?: number

  /** The routine of a new campaign's party. */
  start: Partial<Pick<Group, 'home' | 'isHalted' | 'lodging' | 'habits'>>
  /** Where a roof is found between places, if the game says: "in a bothy". */
  wayside?: string
  /** The first is the usual one, and its morning is the stride on a good road. */
  paces(table: Table<G>): [Pace, ...Pace[]]
  /** In fair weather and daylight. Routes are chosen by it. */
  strideOver(table: Table<G>, ground: Ground): Term[]
  /** A forecast leaves out those that turn on dice. */
  habits: (Option & { isDiced?: boolean })[]
  chores: Chore<G>[]
  food: Store<G>
  light?: Light<G>
  rationsADay(table: Table<G>): number
  /** The rations a day of any animals that are among someone's gear. */
  fodder?(table: Table<G>, who: Someone<G>): number
  /** What a night outdoors costs the watchers between them. */
  vigil?: { shares: number; unit: string }
  /** Beasts graze, and keep no vigil. */
  isBeast?(who: Someone<G>): boolean
  /** The first also tells who is freshest. */
  measures: [Measure<G>, ...Measure<G>[]]

  /** Asks how things stand, before the miles are chosen. */
  setOut(table: Table<G>, outing: Outing<G>): Procedure<Stride>
  /** The end of a whole watch, before the clock moves. */
  settle(table: Table<G>, outing: Outing<G>, toll: Toll<G>): Procedure
  /** After a day or more of being cared for, in which so many whole weeks were completed. */
  convalesce?(table: Table<G>, who: Someone<G>, weeks: number): void

  weathers(): Weather[]
  /** Told of the weather and omens that now hold, whenever they may have changed. */
  weatherTurns?(table: Table<G>, conditions: string[]): void
  /** Whether some weather changes such a character, wherever they are. */
  feelsWeather?(sheet: G['sheet']): boolean
  omensOn?(table: Table<G>, day: number): Omen[]
  /** The temperature in a word, if the calendar has seasons. */
  seasonOn?(table: Table<G>, day: number): string
  ratings: { key: string; label: string; hint: string; max: number }[]
  tables(): RandomTable[]
  landMaker?: LandMaker
  fortune(table: Table<G>, wilds: Wilds): Procedure<Fortune>
  /** Whatever is about, right now. */
  sighting(table: Table<G>, wilds: Wilds): Procedure<Sighting>
}
