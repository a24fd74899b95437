/** What every calendar format comes to: a definition, today, and events on dates. */
import { SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import { Reckoning } from '@main/rules/core/calendar/reckoning'
import { calendarSchema, eventSchema } from '@shared/road/calendar'
import type { CalendarDate, CalendarDefinition, CalendarEvent } from '@shared/road/calendar'
import { count, listed } from '@shared/words'
import type { z } from 'zod'
import { wordsOf } from '../core/html'
import { checkCount, LIMITS } from '../core/limits'
import { tried } from '../core/faults'
import { fitted } from '../core/schemas'
import { cleaned, quoted } from '../core/text'

const YEARS_SEARCHED = 8
const LONGEST_NAME = 120

type NewEvent = Omit<CalendarEvent, 'id'>

export interface ReadCalendar {
  definition: CalendarDefinition
  today: CalendarDate
  /** Today's count of days, and whether the file's own is the same. */
  epoch: number
  isEpochConfirmed: boolean
  secondOfDay?: number
  events: NewEvent[]
  warnings: string[]
}

export interface CalendarContent {
  kind: 'calendar'
  calendar: ReadCalendar
}

/** An event as a file gives it. Without a year it comes yearly, and without a month too, monthly. */
export interface GivenEvent {
  title: string
  html: string
  isSecret: boolean
  /** Or else why it has none that Bothy can keep. */
  date: Partial<CalendarDate> | string
  repeats?: NewEvent['repeats']
  everyDays?: number
  isLong?: boolean
}

export const BY_RULE = 'it follows a rule, not a date'

export function reckoningFor(given: z.input<typeof calendarSchema>): Reckoning {
  const definition = fitted(
    calendarSchema,
    { ...given, name: cleaned(given.name).slice(0, LONGEST_NAME) },
    'calendar',
  )
  checkCount(
    'leap rules',
    definition.leapDays.flatMap(({ rules }) => rules).length,
    LIMITS.leapRules,
  )
  return new Reckoning(definition)
}

/** One that has always happened starts from the last year before this one that has such a day. */
function firstTime(
  { year, month = 0, day = 0 }: Partial<CalendarDate>,
  reckoning: Reckoning,
  today: CalendarDate,
): CalendarDate | undefined {
  const years =
    year === undefined
      ? Array.from({ length: YEARS_SEARCHED }, (_, back) => today.year - 1 - back).concat(
          today.year,
        )
      : [year]
  return years.map((each) => ({ year: each, month, day })).find((date) => reckoning.find(date))
}

/** Or else why it is left out. */
function eventOf(
  { title, html, date: given, ...rest }: GivenEvent,
  reckoning: Reckoning,
  today: CalendarDate,
): NewEvent | string {
  if (typeof given === 'string') return given
  const { year, month, day } = given
  if (day === undefined || (year !== undefined && month === undefined)) return BY_RULE
  const date = firstTime(given, reckoning, today)
  if (!date) return 'the calendar has no such day'
  const { repeats = year !== undefined ? 'never' : month === undefined ? 'monthly' : 'yearly' } =
    rest
  const made = { ...rest, date, repeats, title: cleaned(title), notes: cleaned(wordsOf(html)) }
  const { value, fault } = tried(eventSchema.omit({ id: true }), made)
  return value ?? fault
}

export function readEvents<Given extends { name: string }>(
  all: unknown[],
  schema: z.ZodType<Given>,
  asEvent: (given: Given) => Omit<GivenEvent, 'title'>,
  { reckoning, today }: { reckoning: Reckoning; today: CalendarDate },
): { events: NewEvent[]; warnings: string[] } {
  checkCount('events', all.length, LIMITS.events)
  const leftOut: { called: string; why: string }[] = []
  const long: string[] = []
  const events = all.flatMap((each, index) => {
    const { value, fault = '' } = tried(schema, each)
    const given = value && { ...asEvent(value), title: value.name }
    const event = given ? eventOf(given, reckoning, today) : fault
    const called = value?.name ? quoted(value.name) : `numbered ${index + 1}`
    if (typeof event === 'string') leftOut.push({ called, why: event })
    else if (given?.isLong) long.push(called)
    return typeof event === 'string' ? [] : event
  })
  // A published calendar may have dozens that are left out for one reason.
  const warnings = [...Map.groupBy(leftOut, ({ why }) => why)].map(([why, alike]) => {
    const names = listed(alike.map(({ called }) => called))
    return alike.length === 1
      ? `The event ${names} was left out: ${why}.`
      : `The events ${names} were each left out: ${why}.`
  })
  if (long.length > 0) warnings.push(`Only the first day is marked of ${listed(long)}.`)
  return { events, warnings }
}

/** A file that does not say starts on its first day. */
export function todayIn(
  reckoning: Reckoning,
  given: CalendarDate | undefined,
): Pick<ReadCalendar, 'definition' | 'today' | 'epoch' | 'warnings'> {
  const { year, month, day } = given ?? reckoning.dayAt(0)
  const today = { year, month, day }
  return {
    definition: reckoning.definition,
    today,
    epoch: reckoning.epochOf(today),
    warnings: given ? [] : ['It does not say what today is, so its first day was taken.'],
  }
}

/** By the noun for each, as in `{ era: [...] }`. */
export function notImported(lists: Record<string, unknown[]>): string[] {
  const counts = Object.entries(lists).flatMap(([noun, { length }]) =>
    length > 0 ? count(length, noun) : [],
  )
  return counts.length > 0 ? [`Not imported: ${listed(counts)}.`] : []
}

/** Bothy's day has 24 hours, so the time is taken only from a file whose day does too. */
export function timeIn(
  hours: number,
  minutes: number,
  second?: number,
): { secondOfDay?: number; warnings: string[] } {
  if (hours !== 24 || minutes !== 60)
    return { warnings: [`Its day of ${hours} hours of ${minutes} minutes was not imported.`] }
  return {
    secondOfDay: second !== undefined && second >= 0 && second < SECONDS_A_DAY ? second : undefined,
    warnings: [],
  }
}
