/** A calendar from Calendarium, the Obsidian plugin: one, a list of them, or all its settings. */
import { z } from 'zod'
import type { Format } from '../core/format'
import { isObject } from '../core/json'
import { fitted, flag, flagOr, list, number, or, part, text, whole } from '../core/schemas'
import { BY_RULE, notImported, readEvents, reckoningFor, todayIn } from './calendar'
import type { CalendarContent, GivenEvent, ReadCalendar } from './calendar'

const PHASES = 24

const week = list(z.object({ name: text }).transform(({ name }) => name))

const month = z.object({
  name: text,
  subtitle: or(text, ''),
  type: or(text, 'month'),
  length: whole,
  interval: or(whole, 1),
  offset: or(whole, 0),
  week,
})

const leapDay = z.object({
  name: or(text, ''),
  timespan: whole,
  /** `exclusive` rules a leap day out, and `ignore` ignores the offset. */
  interval: list(z.object({ interval: whole, exclusive: flag, ignore: flag })),
  offset: or(whole, 0),
  intercalary: flag,
  numbered: flag,
  after: or(whole, 0),
})

const fileSchema = z.object({
  name: or(text, ''),
  static: z.object({
    firstWeekDay: or(whole, 0),
    overflow: flagOr(true),
    weekdays: week,
    months: z.array(month),
    leapDays: list(leapDay),
    moons: list(z.object({ name: or(text, 'Moon'), cycle: number, offset: or(number, 0) })),
    eras: list(z.unknown()),
  }),
  seasonal: part({ seasons: list(z.unknown()) }),
  current: part({ year: or(whole, undefined), month: or(whole, 0), day: or(whole, 1) }),
  events: list(z.unknown()),
})

/** A number, or the least and the most. With neither of those, any. */
const dateBit = z.union([or(whole, undefined), z.array(or(whole, undefined))])
const eventDate = part({ year: dateBit, month: dateBit, day: dateBit })

const eventSchema = z.object({
  name: or(text, ''),
  type: or(text, ''),
  description: or(text, ''),
  date: eventDate,
})

function whenOf({
  type,
  date,
}: z.output<typeof eventSchema>): Pick<GivenEvent, 'date' | 'repeats'> {
  const [year = [], month = [], day = []] = [date.year, date.month, date.day].map((bit) =>
    Array.isArray(bit) ? bit : [bit, bit],
  )
  if (type === 'Undated') return { date: 'it has no date' }
  const fixed = { year: year[0], month: month[0], day: day[0] }
  if (month[0] !== month[1] || day[0] !== day[1]) return { date: BY_RULE }
  if (year[0] === year[1]) return { date: fixed }
  // From some year on.
  return year[1] === undefined ? { date: fixed, repeats: 'yearly' } : { date: BY_RULE }
}

function readCalendar(json: unknown, fileName: string): ReadCalendar {
  const { static: given, current, ...file } = fitted(fileSchema, json, 'calendar')
  const reckoning = reckoningFor({
    name: file.name || fileName,
    week: given.weekdays,
    firstWeekday: given.firstWeekDay,
    weeksRunOn: given.overflow,
    months: given.months.map(({ name, subtitle, type, length, interval, ...rest }) => ({
      ...rest,
      // Its own presets put the subtitle in the name too, where it would be in every date.
      name: name.replace(` (${subtitle})`, ''),
      days: length,
      every: interval,
      isIntercalary: type === 'intercalary',
    })),
    leapDays: given.leapDays.map(
      ({ name, timespan, interval, offset, intercalary, numbered, after }) => ({
        name,
        month: timespan,
        rules: interval.map((rule) => ({
          every: rule.interval,
          offset: rule.ignore ? 0 : offset,
          skips: rule.exclusive,
        })),
        isIntercalary: intercalary,
        isNumbered: numbered || !intercalary,
        after: intercalary ? after : 0,
      }),
    ),
    moons: given.moons.map(({ name, cycle, offset }) => ({
      name,
      cycle,
      shift: offset,
      phases: PHASES,
    })),
  })
  const now = todayIn(
    reckoning,
    current.year === undefined ? undefined : { ...current, year: current.year },
  )
  const { events, warnings } = readEvents(
    file.events,
    eventSchema,
    // It has no players, so nothing in it says what they may know.
    (event) => ({
      ...whenOf(event),
      html: event.description,
      isSecret: true,
      isLong: event.type === 'Range',
    }),
    { reckoning, ...now },
  )
  const unread = notImported({ era: given.eras, season: file.seasonal.seasons })
  return {
    ...now,
    isEpochConfirmed: false,
    events,
    warnings: [...unread, ...now.warnings, ...warnings],
  }
}

const calendarsIn = (json: unknown): unknown[] =>
  [isObject(json) ? (json.calendars ?? json) : json]
    .flat()
    .filter((each) => isObject(each) && isObject(each.static) && 'months' in each.static)

export const calendarium: Format<CalendarContent> = {
  name: 'Calendarium',
  claims: ({ json }) => calendarsIn(json).length > 0,
  read({ json, name }) {
    const isDefault = (each: unknown): number =>
      Number(isObject(each) && isObject(json) && each.id === json.defaultCalendar)
    const [first, ...others] = calendarsIn(json).sort((a, b) => isDefault(b) - isDefault(a))
    const warnings = notImported({ 'other calendar': others })
    return [{ kind: 'calendar', calendar: readCalendar(first, name), warnings }]
  },
}
