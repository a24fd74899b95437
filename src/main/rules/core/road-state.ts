/** What the Road remembers between actions. */
import { z } from 'zod'
import { LODGINGS } from '@shared/road/hexes'
import { hexCell } from '@shared/road/overland'

export const MOST_MILES_A_WATCH = 1000

const flag = z.boolean().default(false)
const amounts = z.record(z.string(), z.int().min(0)).default({})

const groupSchema = z.object({
  id: z.string(),
  /** The main group goes by the ruleset's word for the party. */
  name: z.string().default(''),
  /** The id of one of the ruleset's paces, or "own". Empty is the usual one. */
  pace: z.string().default(''),
  ownPace: z.array(z.int().min(0).max(MOST_MILES_A_WATCH)).length(4).default([5, 5, 0, 0]),
  /** Stays where it is, whatever its pace. */
  isHalted: flag,
  /** Where it sleeps along a road. Open country has only camps. */
  lodging: z.enum(LODGINGS).default('camp'),
  /** What it has where the campaign began, until it sets out. */
  home: z.enum(LODGINGS).nullable().default(null),
  /** The rooms that it last entered, and what they offer for as long as it is in them. */
  site: z
    .object({ at: z.object({ kind: z.string(), id: z.string() }), lodging: z.enum(LODGINGS) })
    .nullable()
    .default(null),
  /** Seconds of this watch spent marching before something stopped the clock. */
  marched: z.int().min(0).default(0),
  /** Without a route to say so. */
  isOffRoad: flag,
  /** The ruleset's own switches, such as foraging on the way. */
  habits: z.array(z.string()).default([]),
  /** Shares of the night's vigil, by character. Null leaves it to the freshest. */
  vigil: z.record(z.string(), z.int().min(0)).nullable().default(null),
  /** How many can sleep in a shelter built today. */
  sheltered: z.int().min(0).default(0),
  region: z.string().default(''),
  at: hexCell.nullable().default(null),
  /** Miles gone from the middle of this hex towards the next. Below 0, miles to be made good. */
  progress: z.number().default(0),
  /** Has marched with no route since it was last placed, so is not where the map shows it. */
  isAdrift: flag,
  toward: hexCell.nullable().default(null),
  /** The hexes still to enter, and those of them that the GM chose. */
  route: z.array(hexCell).default([]),
  waypoints: z.array(hexCell).default([]),
  /** The latest hexes left behind, oldest first. */
  trail: z.array(hexCell).default([]),
})

export const travellerSchema = z.object({
  /** Unknown or empty is the main group. */
  groupId: z.string().default(''),
  /** Null is the default: beasts graze, and their packs are shared. */
  eats: z.boolean().nullable().default(null),
  shares: z.boolean().nullable().default(null),
  /** Miles beyond the pace today, and what they have cost so far. */
  beyond: z.number().default(0),
  paid: z.int().default(0),
  /** Days on end of being cared for. */
  caredDays: z.int().min(0).default(0),
})

const encounterSchema = z.object({
  id: z.string(),
  /** Seconds on the campaign clock. */
  at: z.int(),
  text: z.string(),
  /** Whom it brings from the bestiary, by name. */
  foes: z.object({ name: z.string(), count: z.int() }).nullable().default(null),
})

export const roadStateSchema = z.object({
  /** The overland that every group is on. */
  overlandId: z.string().nullable().default(null),
  main: groupSchema.prefault({ id: 'main' }),
  others: z.array(groupSchema).default([]),
  travellers: z.record(z.string(), travellerSchema).default({}),
  weather: z.string().default(''),
  rollsWeather: flag,
  rollsEncounters: flag,
  /** Whether the storms and eclipses of the calendar change any numbers. */
  heedsOmens: flag,
  /** The ruleset's own dials, such as a Civilization Rating. */
  ratings: amounts,
  /** The moment from which the weather and the next encounter are to be rolled afresh. */
  nextRollAt: z.int().default(0),
  /** The end of a watch that went by in a fight, and is still to be settled. */
  overdueAt: z.int().nullable().default(null),
  encounters: z.array(encounterSchema).default([]),
  segmentOfferedOn: z.int().nullable().default(null),
  /** The day on which the latest session began. */
  playedFrom: z.int().default(0),
})

/** One day as it was lived. Its id is its number. */
export const diarySchema = z.object({
  id: z.string(),
  miles: z.number().default(0),
  weather: z.string().default(''),
  /** By kind of store. */
  used: amounts,
  short: amounts,
  /** A few words each: "Reached Stannow". */
  marks: z.array(z.string()).default([]),
  /** The same, for the GM alone. */
  secrets: z.array(z.string()).default([]),
})

export type Group = z.output<typeof groupSchema>
export type TravellerState = z.output<typeof travellerSchema>
export type Encounter = z.output<typeof encounterSchema>
export type RoadState = z.output<typeof roadStateSchema>
export type DiaryDay = z.output<typeof diarySchema>
