import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { calendarSchema, eventSchema } from '@shared/road/calendar'
import { fenestra, gregorian } from '../built-in-calendars'
import { CampaignCalendar } from './campaign-calendar'
import { phaseName, phaseOf } from './moons'
import { Reckoning } from './reckoning'

const made = (definition: object) =>
  new Reckoning(calendarSchema.parse({ name: 'Made up', ...definition }))

const cycle = { every: fc.integer({ min: 1, max: 9 }), offset: fc.integer({ min: -5, max: 5 }) }
const month = { name: fc.constant('M'), days: fc.integer({ min: 1, max: 12 }) }
const anyCalendar = fc
  .record({
    hasYearZero: fc.boolean(),
    weeksRunOn: fc.boolean(),
    week: fc.constant(['A', 'B', 'C', 'D', 'E']),
    months: fc.tuple(
      fc.record({ ...month, ...cycle, isIntercalary: fc.boolean() }),
      fc.record(month),
      fc.record({ ...month, ...cycle }),
    ),
    leapDays: fc.array(
      fc.record({
        month: fc.nat(2),
        rules: fc.array(fc.record({ ...cycle, skips: fc.boolean() }), { maxLength: 3 }),
        isIntercalary: fc.boolean(),
        after: fc.nat(13),
      }),
      { maxLength: 4 },
    ),
  })
  .map(made)

describe('any calendar', () => {
  test('names each day once, before its first year too', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: -4000, max: 4000 }), (reckoning, epoch) => {
        expect(reckoning.epochOf(reckoning.dayAt(epoch))).toBe(epoch)
      }),
    )
  })

  test('keeps a running week unbroken across months, years and days outside it', () => {
    const running = anyCalendar.filter(({ definition }) => definition.weeksRunOn)
    fc.assert(
      fc.property(running, fc.integer({ min: -200, max: 100 }), (reckoning, from) => {
        const days = Array.from({ length: 100 }, (_, index) => reckoning.dayAt(from + index))
        const columns = days.flatMap(({ column }) => column ?? [])
        expect(columns).toEqual(columns.map((_, index) => (columns[0]! + index) % 5))
      }),
    )
  })
})

describe('the Gregorian calendar', () => {
  const reckoning = new Reckoning(gregorian())
  const epoch1970 = 719_162

  test('agrees with the language’s own dates', () => {
    const weekday = new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' })
    fc.assert(
      fc.property(fc.integer({ min: -400_000, max: 1_200_000 }), (epoch) => {
        const date = new Date((epoch - epoch1970) * 86_400_000)
        const year = date.getUTCFullYear()
        expect(reckoning.dayAt(epoch)).toMatchObject({
          year: year > 0 ? year : year - 1,
          month: date.getUTCMonth(),
          day: date.getUTCDate(),
          weekday: weekday.format(date),
        })
      }),
      { numRuns: 500 },
    )
  })

  test('says why a date does not exist', () => {
    expect(() => reckoning.epochOf({ year: 1900, month: 1, day: 29 })).toThrow(
      'February has 28 days in 1900.',
    )
    expect(() => reckoning.epochOf({ year: 0, month: 0, day: 1 })).toThrow('no year 0')
  })

  test('has a new moon at the eclipse of 24 January 1925', () => {
    const epoch = reckoning.epochOf({ year: 1925, month: 0, day: 24 })
    const [moon] = gregorian().moons
    expect([0, 15].map((later) => phaseName(moon!, epoch + later))).toEqual(['new', 'full'])
    expect(phaseOf({ ...moon!, sequence: [3, 5] }, 7)).toBe(5)
  })

  test('repeats events from their first date on', () => {
    const calendar = new CampaignCalendar(gregorian(), epoch1970)
    const daysOf = (repeats: string) => {
      const date = { year: 1970, month: 0, day: 31 }
      const event = eventSchema.parse({ id: '', title: 'Rent', date, repeats, everyDays: 200 })
      const days = Array.from({ length: 500 }, (_, day) => day - 100)
      return days.filter((day) => calendar.fallsOn(event, day)).map((day) => calendar.label(day))
    }
    expect(daysOf('never')).toEqual(['31 January 1970'])
    expect(daysOf('yearly')).toEqual(['31 January 1970', '31 January 1971'])
    expect(daysOf('monthly').slice(1, 3)).toEqual(['28 February 1970', '31 March 1970'])
    expect(daysOf('days')).toEqual(['31 January 1970', '19 August 1970'])
  })
})

test('a year of Fenestra is six cycles of sixty days, with no weeks', () => {
  const calendar = new CampaignCalendar(fenestra(), 8103 * 360)
  expect([87, 359, 360].map((day) => calendar.label(day))).toEqual([
    'Sables 28, 8104',
    'Eldrens 60, 8104',
    'Yonders 1, 8105',
  ])
  expect(calendar.dateOf(0).weekday).toBeNull()
})

test('a leap day in a leap month counts that month’s occurrences', () => {
  const reckoning = made({
    months: [
      { name: 'Plain', days: 10 },
      { name: 'Rare', days: 5, every: 3 },
    ],
    leapDays: [{ month: 1, rules: [{ every: 2 }] }],
  })
  const years = [3, 4, 6, 9, 12].filter((year) => reckoning.find({ year, month: 1, day: 6 }))
  expect(years).toEqual([6, 12])
})
