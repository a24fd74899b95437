import { z } from 'zod'

export const FARTHEST_YEAR = 100_000

const name = z.string().trim().min(1).max(120)
const week = z.array(name).max(100).default([])
const flag = z.boolean().default(false)

/** Matches the years in which (year − offset) divides by `every`. */
const cycle = {
  every: z.int().min(1).max(FARTHEST_YEAR).default(1),
  offset: z.int().default(0),
}

const monthSchema = z.object({
  name,
  days: z.int().min(1).max(2000),
  /** Its days have no weekday, and the week waits for them. */
  isIntercalary: flag,
  /** Replaces the calendar's week, if weeks start afresh each month. */
  week,
  ...cycle,
})

const leapDaySchema = z.object({
  name: z.string().trim().max(120).default(''),
  /** An index into the months. */
  month: z.int().min(0),
  /**
   * Of the rules that match a year, the one with the longest cycle decides. In a leap month they
   * count its occurrences instead of years.
   */
  rules: z.array(z.object({ ...cycle, skips: flag })).max(400),
  /** An ordinary leap day lengthens its month. An intercalary one stands outside the week. */
  isIntercalary: flag,
  /** The day that an intercalary one follows: 0 puts it first. */
  after: z.int().min(0).default(0),
  isNumbered: z.boolean().default(true),
  /** A weekday of its own, for which the week waits. */
  weekday: z.string().trim().max(120).default(''),
  /** If given, and weeks start afresh each month, every week of its month has that weekday, after so many. */
  weekdayAfter: z.int().min(0).optional(),
})

const moonSchema = z.object({
  name,
  /** Days from one new moon to the next. */
  cycle: z.number().positive(),
  /** The count of days at some new moon. */
  shift: z.number().default(0),
  phases: z.int().min(1).max(1000).default(8),
  rounding: z.enum(['round', 'floor', 'ceil']).default('round'),
  /** A phase for each day in turn, which replaces the cycle. */
  sequence: z.array(z.int().min(0)).max(10_000).default([]),
  isSecret: flag,
})

export const calendarSchema = z
  .object({
    name,
    /** What its months are called: "month", "cycle". */
    monthWord: name.default('month'),
    /** "28 May 1925" rather than "May 28, 1925". */
    writesDayFirst: flag,
    hasYearZero: flag,
    months: z.array(monthSchema).min(1).max(200, 'it can have 200 months at most'),
    leapDays: z.array(leapDaySchema).max(200, 'it can have 200 leap days at most').default([]),
    week,
    /** The index of the weekday on which the first year began. */
    firstWeekday: z.int().min(0).default(0),
    /** Otherwise each month starts on the first weekday. */
    weeksRunOn: z.boolean().default(true),
    moons: z.array(moonSchema).max(50).default([]),
  })
  .refine(({ months }) => months.some(({ every }) => every === 1), {
    message: 'at least one month must come every year',
  })
  .refine(({ months, leapDays }) => leapDays.every(({ month }) => month < months.length), {
    message: 'a leap day belongs to a month that does not exist',
  })

export type CalendarDefinition = z.output<typeof calendarSchema>
export type MonthDefinition = CalendarDefinition['months'][number]
export type LeapDay = CalendarDefinition['leapDays'][number]
export type Moon = CalendarDefinition['moons'][number]

export const dateSchema = z.object({
  year: z.int().min(-FARTHEST_YEAR).max(FARTHEST_YEAR),
  /** An index into the calendar's months. */
  month: z.int().min(0),
  /** The place in the month, from 1, counting inserted days. */
  day: z.int().min(1),
})

export type CalendarDate = z.output<typeof dateSchema>

const REPEATS = ['never', 'yearly', 'monthly', 'days'] as const

export const eventSchema = z.object({
  id: z.string(),
  title: z.string().trim().min(1).max(200),
  /** For the GM alone. */
  notes: z.string().max(100_000).default(''),
  isSecret: flag,
  /** The first time that it happens. */
  date: dateSchema,
  repeats: z.enum(REPEATS).default('never'),
  everyDays: z.int().min(1).max(100_000).default(7),
})

export type CalendarEvent = z.output<typeof eventSchema>
