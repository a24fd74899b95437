/** A calendar exported by Fantasy-Calendar. */
import type { z } from 'zod'
import { Reckoning } from '@main/rules/core/calendar/reckoning'
import { SECONDS_A_MINUTE, SECONDS_AN_HOUR } from '@main/rules/core/calendar/calendar'
import { refuse } from '@shared/refusal'
import { calendarSchema } from '@shared/road/calendar'
import type { CalendarDate, CalendarDefinition, LeapDay } from '@shared/road/calendar'
import { count, folded, listed, readNumber } from '@shared/words'
import type { Format } from '../core/format'
import { checkCount, LIMITS } from '../core/limits'
import { cleaned } from '../sheets/sheet'
import { quoted } from '../core/text'
import { readEvents } from './fantasy-events'
import type { NewEvent } from './fantasy-events'
import { fantasyCalendar as fileSchema } from './fantasy-schema'
import type { FantasyCalendar, FantasyLeapDay, FantasyMoon } from './fantasy-schema'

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

function fitted<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const { path = [], message = '' } = error.issues[0] ?? {}
  const place = path
    .map((step) => (typeof step === 'number' ? `entry ${step + 1}` : String(step)))
    .join(', ')
  return refuse(`The calendar is wrong${place && ` at ${place}`}: ${message}.`)
}

/** "400,!100,4": `!` rules a leap day out, and `+` ignores the offset. */
function rulesOf({
  name,
  interval,
  offset,
  cyclic_interval: isCyclic,
}: FantasyLeapDay): LeapDay['rules'] {
  return interval.split(',').map((term) => {
    const [, marks = '', digits] = /^([!+]*)(\d+)$/.exec(term.replace(/\s/g, '')) ?? []
    if (!digits)
      refuse(
        `The leap day ${quoted(name)} has the interval ${quoted(interval)}, which is not like “400,!100,4”.`,
      )
    if (isCyclic) return { every: offset, offset: Number(digits), skips: false }
    return {
      every: Number(digits),
      offset: marks.includes('+') ? 0 : offset,
      skips: marks.includes('!'),
    }
  })
}

function moonOf(moon: FantasyMoon, areHidden: boolean): unknown {
  const sequence = moon.custom_phase ? moon.custom_cycle.split(',').map(readNumber) : []
  return {
    name: cleaned(moon.name),
    cycle: sequence.length || (moon.cycle ?? refuse(`The moon ${quoted(moon.name)} has no cycle.`)),
    shift: moon.shift,
    phases: moon.granularity,
    rounding: moon.cycle_rounding,
    sequence,
    isSecret: areHidden || moon.hidden,
  }
}

function definitionOf(
  { name, static_data: { year_data: year, moons, settings } }: FantasyCalendar,
  fallbackName: string,
): CalendarDefinition {
  return fitted(calendarSchema, {
    name: (cleaned(name) || fallbackName).slice(0, 120),
    hasYearZero: settings.year_zero_exists,
    week: year.global_week.map(cleaned),
    firstWeekday: Math.max(0, year.first_day - 1),
    weeksRunOn: year.overflow,
    months: year.timespans.map((span) => ({
      name: cleaned(span.name),
      days: span.length,
      isIntercalary: folded(span.type).startsWith('intercalary'),
      week: span.week.map(cleaned),
      every: span.interval,
      offset: span.offset,
    })),
    leapDays: year.leap_days.map((day) => ({
      name: cleaned(day.name),
      month: day.timespan,
      rules: rulesOf(day),
      isIntercalary: day.intercalary,
      after: day.intercalary ? day.day : 0,
      isNumbered: !(day.intercalary && day.not_numbered),
      weekday: day.adds_week_day && !day.intercalary ? day.week_day : '',
    })),
    moons: moons.map((moon) => moonOf(moon, settings.hide_moons)),
  })
}

const hasOurDay = ({ static_data: { clock } }: FantasyCalendar): boolean =>
  clock.hours === 24 && clock.minutes === 60

function omissions(file: FantasyCalendar): string[] {
  const { eras, seasons, cycles, clock } = file.static_data
  const unread = { era: eras, season: seasons.data, cycle: cycles.data }
  const counts = Object.entries(unread).flatMap(([noun, { length }]) =>
    length > 0 ? count(length, noun) : [],
  )
  return [
    ...(counts.length > 0 ? [`Not imported: ${listed(counts)}.`] : []),
    ...eras
      .filter(({ settings }) => settings.restart || settings.ends_year)
      .map(
        ({ name }) =>
          `The era ${quoted(name)} restarts the years or cuts one short. Bothy counts straight on, so later dates may differ.`,
      ),
    ...(clock.enabled && !hasOurDay(file)
      ? [`Its day of ${clock.hours} hours of ${clock.minutes} minutes was not imported.`]
      : []),
  ]
}

function secondOfDay(file: FantasyCalendar): number | undefined {
  const { hour, minute = 0 } = file.dynamic_data ?? {}
  if (hour === undefined || !file.static_data.clock.enabled || !hasOurDay(file)) return undefined
  return hour >= 0 && hour < 24 && minute >= 0 && minute < 60
    ? hour * SECONDS_AN_HOUR + minute * SECONDS_A_MINUTE
    : undefined
}

export function readFantasyCalendar(json: unknown, fallbackName: string): ReadCalendar {
  const file = fitted(fileSchema, json)
  checkCount('events', file.events.length, LIMITS.events)
  const definition = definitionOf(file, fallbackName)
  checkCount(
    'leap rules',
    definition.leapDays.flatMap(({ rules }) => rules).length,
    LIMITS.leapRules,
  )
  const reckoning = new Reckoning(definition)
  const warnings = omissions(file)

  const now = file.dynamic_data
  const { year, month, day } = now ? { ...now, month: now.timespan } : reckoning.dayAt(0)
  const today = { year, month, day }
  const epoch = reckoning.epochOf(today)
  if (!now) warnings.push('It does not say what today is, so its first day was taken.')
  // A preset carries 0 whatever its date.
  if (now?.epoch && now.epoch !== epoch) {
    warnings.push(
      `The file counts today as day ${now.epoch}, but its months and leap days make it day ${epoch}. Check the weekday and the moons.`,
    )
  }

  const { events, warnings: ofEvents } = readEvents(file, reckoning, today)
  return {
    definition,
    today,
    epoch,
    isEpochConfirmed: now?.epoch === epoch,
    secondOfDay: secondOfDay(file),
    events,
    warnings: [...warnings, ...ofEvents],
  }
}

export const fantasyCalendar: Format<{ kind: 'calendar'; calendar: ReadCalendar }> = {
  name: 'Fantasy-Calendar',
  claims: ({ object }) => 'static_data' in object,
  read: ({ json, name }) => [{ kind: 'calendar', calendar: readFantasyCalendar(json, name) }],
}
