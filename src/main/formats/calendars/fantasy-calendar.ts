/** A calendar exported by Fantasy-Calendar. */
import { SECONDS_A_MINUTE, SECONDS_AN_HOUR } from '@main/rules/core/calendar/calendar'
import type { Reckoning } from '@main/rules/core/calendar/reckoning'
import { refuse } from '@shared/refusal'
import type { LeapDay, Moon } from '@shared/road/calendar'
import { folded, readNumber } from '@shared/words'
import type { Format } from '../core/format'
import { fitted } from '../core/schemas'
import { cleaned, quoted } from '../core/text'
import { notImported, readEvents, reckoningFor, timeIn, todayIn } from './calendar'
import type { CalendarContent, ReadCalendar } from './calendar'
import { eventOf } from './fantasy-events'
import { fantasyEvent, fileSchema } from './fantasy-schema'
import type { FantasyCalendar, FantasyLeapDay, FantasyMoon } from './fantasy-schema'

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

function moonOf(moon: FantasyMoon, areHidden: boolean): Moon {
  const sequence = moon.custom_phase
    ? moon.custom_cycle.split(',').map((phase) => readNumber(phase) ?? -1)
    : []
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

function reckoningOf(
  { name, static_data: { year_data: year, moons, settings } }: FantasyCalendar,
  fallbackName: string,
): Reckoning {
  const addsWeekday = (day: FantasyLeapDay): boolean => day.adds_week_day && !day.intercalary
  return reckoningFor({
    name: cleaned(name) || fallbackName,
    hasYearZero: settings.year_zero_exists,
    week: year.global_week.map(cleaned),
    firstWeekday: Math.max(0, year.first_day - 1),
    // It starts each month afresh once any week may be longer than another.
    weeksRunOn: year.overflow && !year.leap_days.some(addsWeekday),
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
      ...(addsWeekday(day) && { weekday: day.week_day || day.name, weekdayAfter: day.day }),
    })),
    moons: moons.map((moon) => moonOf(moon, settings.hide_moons)),
  })
}

function omissions({ static_data: { eras, seasons, cycles } }: FantasyCalendar): string[] {
  return [
    ...notImported({ era: eras, season: seasons.data, cycle: cycles.data }),
    ...eras
      .filter(({ settings }) => settings.restart || settings.ends_year)
      .map(
        ({ name }) =>
          `The era ${quoted(name)} restarts the years or cuts one short. Bothy counts straight on, so later dates may differ.`,
      ),
  ]
}

function timeOf({
  static_data: { clock },
  dynamic_data: now,
}: FantasyCalendar): ReturnType<typeof timeIn> {
  if (!clock.enabled) return { warnings: [] }
  const second =
    now?.hour === undefined ? undefined : now.hour * SECONDS_AN_HOUR + now.minute * SECONDS_A_MINUTE
  return timeIn(clock.hours, clock.minutes, second)
}

export function readFantasyCalendar(json: unknown, fallbackName: string): ReadCalendar {
  const file = fitted(fileSchema, json, 'calendar')
  const reckoning = reckoningOf(file, fallbackName)
  const given = file.dynamic_data
  const now = todayIn(reckoning, given && { ...given, month: given.timespan })
  // A preset carries 0 whatever its date.
  if (given?.epoch && given.epoch !== now.epoch) {
    now.warnings.push(
      `The file counts today as day ${given.epoch}, but its months and leap days make it day ${now.epoch}. Check the weekday and the moons.`,
    )
  }
  const time = timeOf(file)
  const { events, warnings } = readEvents(
    file.events,
    fantasyEvent,
    (event) => eventOf(event, file),
    { reckoning, ...now },
  )
  return {
    ...now,
    ...time,
    isEpochConfirmed: given?.epoch === now.epoch,
    events,
    warnings: [omissions(file), time.warnings, now.warnings, warnings].flat(),
  }
}

export const fantasyCalendar: Format<CalendarContent> = {
  name: 'Fantasy-Calendar',
  claims: ({ object }) => 'static_data' in object,
  read: ({ json, name }) => [{ kind: 'calendar', calendar: readFantasyCalendar(json, name) }],
}
