/** The parts of a Fantasy-Calendar export that Bothy reads. */
import { z } from 'zod'
import { flag, flagOr, list, number, or, part, text, whole } from '../core/schemas'

const timespan = z.object({
  name: text,
  type: or(text, 'month'),
  length: whole,
  interval: or(whole, 1),
  offset: or(whole, 0),
  week: list(text),
})

const leapDay = z.object({
  name: or(text, ''),
  timespan: whole,
  interval: text,
  offset: or(whole, 0),
  cyclic_interval: flag,
  intercalary: flag,
  day: or(whole, 0),
  not_numbered: flag,
  adds_week_day: flag,
  week_day: or(text, ''),
})

const moon = z.object({
  name: or(text, 'Moon'),
  cycle: or(number, undefined),
  shift: or(number, 0),
  granularity: or(whole, 8),
  cycle_rounding: or(z.enum(['round', 'floor', 'ceil']), 'round' as const),
  custom_phase: flag,
  custom_cycle: or(text, ''),
  hidden: flag,
})

export const fantasyEvent = z.object({
  name: or(text, ''),
  description: or(text, ''),
  event_category_id: or(text, undefined),
  /** What older files call the same. */
  category: or(text, undefined),
  settings: part({ hide: flag, hide_full: flag }),
  data: part({
    date: list(whole),
    conditions: list(z.unknown()),
    has_duration: flag,
    duration: or(whole, 0),
  }),
})

const category = z.object({
  id: or(text, undefined),
  name: or(text, ''),
  category_settings: part({ hide: flag }),
})

export const fileSchema = z.object({
  name: or(text, ''),
  static_data: z.object({
    year_data: z.object({
      global_week: list(text),
      first_day: or(whole, 1),
      overflow: flagOr(true),
      timespans: z.array(timespan),
      leap_days: list(leapDay),
    }),
    moons: list(moon),
    clock: part({ enabled: flagOr(true), hours: or(whole, 24), minutes: or(whole, 60) }),
    settings: part({ year_zero_exists: flag, hide_events: flag, hide_moons: flag }),
    eras: list(
      z.object({ name: or(text, ''), settings: part({ restart: flag, ends_year: flag }) }),
    ),
    seasons: part({ data: list(z.unknown()) }),
    cycles: part({ data: list(z.unknown()) }),
  }),
  dynamic_data: or(
    z.object({
      year: whole,
      timespan: whole,
      day: whole,
      epoch: or(whole, undefined),
      hour: or(whole, undefined),
      minute: or(whole, 0),
    }),
    undefined,
  ),
  events: list(z.unknown()),
  categories: list(category),
  event_categories: list(category),
})

export type FantasyCalendar = z.output<typeof fileSchema>
export type FantasyLeapDay = z.output<typeof leapDay>
export type FantasyMoon = z.output<typeof moon>
export type FantasyEvent = z.output<typeof fantasyEvent>
