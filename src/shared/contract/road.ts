import { z } from 'zod'
import type { Button } from '../calls'
import { calendarSchema, dateSchema, eventSchema } from '../road/calendar'
import { LODGINGS, TERRAINS } from '../road/hexes'
import { hexCell, overlandSchema, placeSchema } from '../road/overland'
import { randomTableSchema } from '../road/random-tables'
import { CALENDAR_SPANS } from '../road/views'
import type * as views from '../road/views'
import { id, takes } from './request'
import type { Requests } from './request'

/** Left out, it is the main group. */
const group = z.string().default('')

/** Left out, it is the one that the party is on. */
const overland = id.optional()

/** A record with no id is a new one. */
const maybeNew = { id: z.string().default('') }

const day = z.int().min(-40_000_000).max(40_000_000)

const BRUSHES = [...TERRAINS, 'road', 'river', 'erase', 'reveal', 'hide'] as const

export type Brush = (typeof BRUSHES)[number]

export const roadRequests = {
  'road.clock': takes().gives<views.ClockView>(),
  'road.supplies': takes().gives<views.GroupSupplies[]>(),
  'road.plan': takes({ group }).gives<views.PlanView>(),
  /** Null for a group with nobody in it. */
  'road.forecast': takes({ group }).gives<views.JourneyForecast | null>(),
  'road.setRoutine': takes({
    group,
    pace: z.string().optional(),
    ownPace: z.array(z.int().min(0).max(1000)).length(4).optional(),
    isHalted: z.boolean().optional(),
    lodging: z.enum(LODGINGS).optional(),
    isOffRoad: z.boolean().optional(),
    habits: z.array(z.string()).optional(),
    vigil: z.record(z.string(), z.int().min(0)).nullable().optional(),
  }),
  'road.setTraveller': takes({ id, eats: z.boolean().optional(), shares: z.boolean().optional() }),
  /** The last waypoint is the destination. With none, the route is dropped. */
  'road.setRoute': takes({ group, waypoints: z.array(hexCell).max(50) }),
  'road.putGroup': takes({ group, overland, cell: hexCell }),

  /** Around today, unless another day is given. */
  'calendar.view': takes({
    span: z.enum(CALENDAR_SPANS),
    day: day.nullable().default(null),
  }).gives<views.CalendarView>(),
  'calendar.day': takes({ day }).gives<views.DayView>(),
  'calendar.setup': takes().gives<views.CalendarSetup>(),
  'calendar.adopt': takes({ definition: calendarSchema, today: dateSchema }),
  'event.save': takes({ event: eventSchema.extend(maybeNew) }),
  'event.remove': takes({ id }),

  /** Null until there is a map. */
  'overland.view': takes({ overland }).gives<views.OverlandView | null>(),
  'overland.set': takes({ overland, map: overlandSchema }),
  'overland.create': takes().gives<string>(),
  /** Rolls one up, in a game that has tables for that. */
  'overland.maker': takes().gives<Button | null>(),
  'overland.remove': takes({ overland: id }),
  /** A road or river runs from each hex to the next. */
  'overland.paint': takes({
    overland,
    brush: z.enum(BRUSHES),
    cells: z.array(hexCell).max(25_000),
  }),
  'place.save': takes({ place: placeSchema.extend(maybeNew) }),
  'place.remove': takes({ id }),

  'wilds.view': takes().gives<views.WildsView>(),
  'wilds.set': takes({
    weather: z.string().max(120).optional(),
    rollsWeather: z.boolean().optional(),
    rollsEncounters: z.boolean().optional(),
    heedsOmens: z.boolean().optional(),
    ratings: z.record(z.string(), z.int().min(0).max(100)).optional(),
  }),
  'wilds.cancelEncounter': takes({ id }),
  'randomTable.save': takes({ table: randomTableSchema.extend(maybeNew) }),
  'randomTable.remove': takes({ id }),

  'road.regions': takes().gives<{ regions: string[]; here: string }>(),
} satisfies Requests
