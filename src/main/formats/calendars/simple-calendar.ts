/** A preset or an export of Simple Calendar, the Foundry module. */
import { isDeepStrictEqual } from 'node:util'
import type { Reckoning } from '@main/rules/core/calendar/reckoning'
import { modulo, YearStarts } from '@main/rules/core/calendar/years'
import type { CalendarDate, LeapDay, Moon } from '@shared/road/calendar'
import type { Format } from '../core/format'
import { isObject } from '../core/json'
import type { JsonObject } from '../core/json'
import { fitted } from '../core/schemas'
import { quoted } from '../core/text'
import { notImported, readEvents, reckoningFor, timeIn, todayIn } from './calendar'
import type { CalendarContent, GivenEvent, ReadCalendar } from './calendar'
import { calendarSchema, noteSchema } from './simple-schema'
import type { SimpleCalendar, SimpleNote } from './simple-schema'

const REPEATS = ['never', 'days', 'monthly', 'yearly'] as const

/** The least of Foundry's permissions that lets a player read a note. */
const OBSERVER = 2

function leapRules({ leapYear: { rule, customMod } }: SimpleCalendar): LeapDay['rules'] {
  const cycles =
    rule === 'gregorian' ? [4, 100, 400] : rule === 'custom' && customMod > 0 ? [customMod] : []
  return cycles.map((every, index) => ({ every, offset: 0, skips: index === 1 }))
}

class Conversion {
  readonly warnings: string[] = []
  readonly reckoning: Reckoning
  /** Those that ever have a day. */
  private readonly months: SimpleCalendar['months']

  constructor(
    private readonly file: SimpleCalendar,
    name: string,
  ) {
    const rules = leapRules(file)
    const extraDays = ({
      numberOfDays: days,
      numberOfLeapYearDays: inLeapYear = days,
    }: SimpleCalendar['months'][number]): number => (rules.length > 0 ? inLeapYear - days : 0)
    this.months = file.months.filter((month) => month.numberOfDays > 0 || extraDays(month) > 0)
    const inWeek = this.months.filter(({ intercalary }) => !intercalary)
    const startsAfresh = inWeek.every(({ startingWeekday }) => startingWeekday === 1)
    for (const month of this.months) {
      const called = `The month ${quoted(month.name)}`
      if (extraDays(month) < 0)
        this.warnings.push(`${called} is shorter in a leap year, but not in Bothy.`)
      if (month.numberOfDays === 0 && rules.length > 1)
        this.warnings.push(`${called} comes every fourth year in Bothy, with no exceptions.`)
      if (month.startingWeekday !== undefined && !month.intercalary && !startsAfresh)
        this.warnings.push(`${called} starts on a set weekday, but in Bothy the week runs on.`)
    }
    const given = {
      name,
      hasYearZero: true,
      week: file.weekdays.map(({ name }) => name),
      weeksRunOn: !startsAfresh,
      months: this.months.map((month) => ({
        name: month.name,
        days: month.numberOfDays || extraDays(month),
        every: month.numberOfDays > 0 ? 1 : rules[0]?.every,
        isIntercalary: month.intercalary && !month.intercalaryInclude,
      })),
      leapDays: this.months.flatMap((month, index) =>
        Array.from({ length: month.numberOfDays > 0 ? extraDays(month) : 0 }, () => ({
          month: index,
          rules,
        })),
      ),
    }
    // Its week and its moons are set from dates, which the months alone are enough to count.
    const bare = reckoningFor(given)
    const { weekdays } = new YearStarts(bare.definition).of(file.year.yearZero)
    this.reckoning = reckoningFor({
      ...given,
      firstWeekday: modulo(file.year.firstWeekday - weekdays, given.week.length || 1),
      moons: file.moons.map((moon) => this.moonOf(moon, bare)),
    })
  }

  dateOf({ year, month, day }: CalendarDate): CalendarDate {
    const given = this.file.months[month]
    return { year, month: given ? this.months.indexOf(given) : month, day: day + 1 }
  }

  eventOf({ content, pages, ownership, permission, flags }: SimpleNote): Omit<GivenEvent, 'title'> {
    const { startDate, endDate = startDate, repeats } = flags['foundryvtt-simple-calendar'].noteData
    const html = [content, ...pages.map(({ text }) => text.content)].filter(Boolean).join('<p>')
    return {
      html,
      isSecret: Math.max(ownership.default, permission.default) < OBSERVER,
      date: startDate ? this.dateOf(startDate) : 'it has no date',
      repeats: REPEATS[repeats],
      everyDays: this.file.weekdays.length || undefined,
      isLong: !isDeepStrictEqual(startDate, endDate),
    }
  }

  /** A moon that starts afresh every few years is set from the last time that it did. */
  private moonOf(
    { name, cycleLength, cycleDayAdjust, firstNewMoon }: SimpleCalendar['moons'][number],
    bare: Reckoning,
  ): Pick<Moon, 'name' | 'cycle' | 'shift'> {
    const { yearReset, yearX } = firstNewMoon
    const every = { 'leap-year': leapRules(this.file)[0]?.every, 'x-years': yearX }[yearReset]
    const now = this.file.currentDate?.year ?? 0
    if (every)
      this.warnings.push(
        `The moon ${quoted(name)} starts afresh every ${every} years, but in Bothy it runs on.`,
      )
    const year = every ? now - modulo(now, every) : firstNewMoon.year
    const epoch = bare.find(this.dateOf({ ...firstNewMoon, year }))?.epoch
    if (epoch === undefined)
      this.warnings.push(
        `The moon ${quoted(name)} is first new on a day that the calendar lacks. Check its phase.`,
      )
    // It calls a moon new for the day that follows, and Bothy for half a day each side.
    return { name, cycle: cycleLength, shift: (epoch ?? 0) - cycleDayAdjust + 0.5 }
  }
}

function readCalendar(json: unknown, allNotes: unknown, fileName: string): ReadCalendar {
  const file = fitted(calendarSchema, json, 'calendar')
  const conversion = new Conversion(file, file.name || fileName)
  const { reckoning } = conversion
  const now = todayIn(reckoning, file.currentDate && conversion.dateOf(file.currentDate))
  const time = timeIn(file.time.hoursInDay, file.time.minutesInHour, file.currentDate?.seconds)
  // An export keeps its notes by calendar.
  const notes = isObject(allNotes) ? allNotes[file.id] : allNotes
  const read = readEvents(
    Array.isArray(notes) ? notes : [],
    noteSchema,
    (note) => conversion.eventOf(note),
    { reckoning, ...now },
  )
  return {
    ...now,
    ...time,
    isEpochConfirmed: false,
    events: read.events,
    warnings: [
      notImported({ season: file.seasons }),
      conversion.warnings,
      now.warnings,
      time.warnings,
      read.warnings,
    ].flat(),
  }
}

const calendarsIn = (object: JsonObject): unknown[] =>
  [object.calendars ?? object.calendar ?? object]
    .flat()
    .filter(
      (each) =>
        isObject(each) &&
        Array.isArray(each.months) &&
        ('currentDate' in each || 'numberOfDays' in Object(each.months[0])),
    )

export const simpleCalendar: Format<CalendarContent> = {
  name: 'Simple Calendar',
  claims: ({ object }) => calendarsIn(object).length > 0,
  read({ object, name }) {
    const [first, ...others] = calendarsIn(object)
    const warnings = notImported({ 'other calendar': others })
    return [{ kind: 'calendar', calendar: readCalendar(first, object.notes, name), warnings }]
  },
}
