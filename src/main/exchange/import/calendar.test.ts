import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFantasyCalendar } from '@main/formats/calendars/fantasy-calendar'
import { refusalOf } from '@shared/refusal'
import { parseJson } from '@main/formats/core/json'
import { Reckoning } from '@main/rules/core/calendar/reckoning'
import { calendarEvents } from '@main/campaign/road/calendar-records'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { readInputs } from '@main/formats/read-inputs'
import { stageImport } from './stage-import'
import { importFile } from './testing'

const month = (name: string, length: number, rest = {}) => ({
  name,
  type: 'month',
  length,
  interval: 1,
  offset: 0,
  ...rest,
})

/**
 * Years have 10 + 1 + 10 days, and Lantern Day. Thaw gains a day every fourth year but the
 * twelfth, and Ghostmonth adds 5 in years 2, 5, 8… So years 1 to 12 hold 12 × 22 + 2 + 4 × 5 = 286
 * days, of which 262 move the week on, and the third day of Frost in year 13 is day 286 + 11 + 2.
 */
const FENLAND = {
  name: 'Fenland',
  static_data: {
    year_data: {
      first_day: 2,
      overflow: true,
      global_week: ['Eel', 'Pike', 'Heron', 'Otter'],
      timespans: [
        month('Thaw', 10),
        month('Midyear', 1, { type: 'intercalary' }),
        month('Frost', 10),
        month('Ghostmonth', 5, { interval: 3, offset: 2 }),
      ],
      leap_days: [
        { name: 'Leap', timespan: 0, interval: '!12,4', offset: 0 },
        {
          name: 'Lantern Day',
          timespan: '2',
          interval: '1',
          intercalary: true,
          day: 1,
          not_numbered: true,
        },
      ],
    },
    moons: [
      { name: 'Wisp', cycle: '7.5', shift: 3, granularity: 8 },
      { name: 'Wink', custom_phase: true, custom_cycle: '0,2,4' },
    ],
    clock: { hours: 24, minutes: 60 },
    eras: [{ name: 'The Draining' }],
    settings: {},
  },
  dynamic_data: { year: 13, timespan: 2, day: 3, epoch: 299, hour: 9, minute: 5 },
  events: [
    {
      name: 'Flood',
      description: '<p>Eels &amp; mud</p><script>x()</script>',
      settings: { hide: true },
      data: { date: [12, 0, 4] },
    },
    {
      name: 'Fair',
      data: { date: [], conditions: [['Month', '0', ['2']], ['&&'], ['Day', '0', ['5']]] },
    },
    { name: 'Howling', data: { date: [], conditions: [['Moons', '0', ['0', '4']]] } },
    { name: 'Never', data: { date: [13, 3, 1] } },
  ],
}

const changed = (change: (calendar: typeof FENLAND) => unknown) => {
  const calendar = structuredClone(FENLAND)
  change(calendar)
  return calendar
}

test('a calendar brings its date and events, and says what it left out', async () => {
  const campaign = newCampaign('bind')
  const { kind, warnings } = await importFile(campaign, 'fenland.txt', JSON.stringify(FENLAND))
  expect(kind).toBe('calendar')
  expect(warnings).toEqual([
    'Not imported: 1 era.',
    'The event “Howling” was left out: it follows a rule, not a date.',
    'The event “Never” was left out: the calendar has no such day.',
  ])
  await importFile(campaign, 'again.json', JSON.stringify(FENLAND))
  const table = campaign.dispatcher.draft()
  const { records } = table
  // The first weekday is 1, and 262 + 10 + 1 more have passed.
  expect(table.calendar.dateOf(0)).toEqual({ year: 13, month: 'Frost', day: 3, weekday: 'Heron' })
  expect(table.now).toBe((9 * 60 + 5) * 60)
  expect(records.all(calendarEvents)).toMatchObject([
    {
      title: 'Flood',
      notes: 'Eels & mud',
      isSecret: true,
      date: { year: 12, month: 0, day: 4 },
      repeats: 'never',
    },
    { title: 'Fair', date: { month: 2, day: 5 }, repeats: 'yearly' },
  ])
})

test.each([
  [609, true],
  ['cult-rites', true],
  ['markets', false],
  [null, false],
])('an event in the category %s is secret: %s', (category, isSecret) => {
  const categories = [
    { id: '609', name: 'Plots', category_settings: { hide: true } },
    { id: 0, name: 'Cult Rites', category_settings: { hide: true } },
    { id: 0, name: 'Markets', category_settings: { hide: false } },
  ]
  const events = [{ ...FENLAND.events[1], event_category_id: category }]
  const read = readFantasyCalendar({ ...FENLAND, categories, events }, '')
  expect(read.events).toMatchObject([{ title: 'Fair', isSecret }])
})

test('the day count is checked against the file’s, unless that is a preset’s 0', () => {
  const warningsFor = (epoch: number) =>
    readFantasyCalendar(
      changed(({ dynamic_data: now }) => (now.epoch = epoch)),
      '',
    ).warnings.join()
  expect(warningsFor(300)).toContain(
    'counts today as day 300, but its months and leap days make it day 299',
  )
  expect(warningsFor(0)).not.toContain('counts today')
})

test.each([
  [{ interval: '8,!+4,2', offset: 1 }, [1, 3, 5, 7, 9]],
  [{ interval: '1,4', offset: 5, cyclic_interval: true }, [1, 4, 6, 9]],
])('a leap day of %j falls in the years %j', (rule, years) => {
  const file = changed(({ static_data: { year_data: year } }) =>
    Object.assign(year.leap_days[0]!, rule),
  )
  const reckoning = new Reckoning(readFantasyCalendar(file, '').definition)
  expect(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((year) => reckoning.find({ year, month: 0, day: 11 })),
  ).toEqual(years)
})

const pathsIn = (value: unknown): string[][] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, each]) => [
        [key],
        ...pathsIn(each).map((path) => [key, ...path]),
      ])
    : []

test('any damage to a calendar gives a calendar or a refusal', () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -3, max: 14 }),
    fc.constantFrom(
      undefined,
      '',
      '0',
      '!',
      '4,,2',
      0.5,
      1e308,
      -2000,
      2000,
      2 ** 53 - 1,
      'x'.repeat(300),
    ),
  )
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(FENLAND)), odd), {
    minLength: 1,
    maxLength: 3,
  })
  let read = 0
  fc.assert(
    fc.property(edits, fc.option(fc.nat(1500), { freq: 2 }), (changes, cut) => {
      const file = changed((calendar) => {
        for (const [path, value] of changes) {
          const holder = path.slice(0, -1).reduce((each, key) => Object(each)[key], calendar)
          Reflect.set(Object(holder), path.at(-1)!, structuredClone(value))
        }
      })
      const text = JSON.stringify(file)
      const refusal = refusalOf(() => {
        const { definition, today, epoch } = readFantasyCalendar(
          parseJson(cut ? text.slice(0, cut) + text.slice(cut + 1) : text),
          'Calendar',
        )
        expect(new Reckoning(definition).dayAt(epoch)).toMatchObject(today)
        read++
      })
      expect(refusal ?? '').not.toMatch(/\[object |NaN/)
    }),
    { numRuns: 1500 },
  )
  expect(read).toBeGreaterThan(100)
})

test('too many events, months, leap days or leap rules are refused', () => {
  const crowded = { ...FENLAND, events: Array(20_001).fill({}) }
  expect(() => readFantasyCalendar(crowded, '')).toThrow('more than 20,000 events')

  const readWith = (change) => () => {
    const file = structuredClone(FENLAND)
    Object.assign(file.static_data.year_data, change)
    readFantasyCalendar(file, '')
  }
  const leap = { timespan: 0, interval: '400,!100,4' }
  expect(readWith({ timespans: Array(201).fill(month('Thaw', 10)) })).toThrow('200 months at most')
  expect(readWith({ leap_days: Array(201).fill(leap) })).toThrow('200 leap days at most')
  expect(readWith({ leap_days: Array(167).fill(leap) })).toThrow('more than 500 leap rules')
})

const labelsOf = ({ dispatcher }, days: number) => {
  const { calendar } = dispatcher.draft()
  return Array.from({ length: days }, (_, day) =>
    [calendar.dateOf(day).weekday, calendar.shortLabel(day)].join(' ').trim(),
  )
}

const withLeapDay = (leap, now) =>
  changed((file) => {
    file.static_data.year_data.leap_days = [{ name: 'Leapfeast', interval: '4', ...leap }]
    Object.assign(file, { dynamic_data: { year: 4, ...now }, events: [] })
  })

test('a festival’s leap day goes by its own name', async () => {
  const campaign = newCampaign('bind')
  await importFile(
    campaign,
    'a.json',
    JSON.stringify(withLeapDay({ timespan: 1 }, { timespan: 1, day: 1 })),
  )
  expect(labelsOf(campaign, 2)).toEqual(['Midyear', 'Leapfeast'])
})

test('a leap day that adds a weekday adds it to every week of its month', async () => {
  const campaign = newCampaign('bind')
  const leap = { timespan: 0, adds_week_day: true, week_day: 'Newt', day: 1 }
  await importFile(campaign, 'a.json', JSON.stringify(withLeapDay(leap, { timespan: 0, day: 1 })))
  expect(
    labelsOf(campaign, 14)
      .map((label) => label.split(' ')[0])
      .join(' '),
  ).toBe('Eel Newt Pike Heron Otter Eel Newt Pike Heron Otter Eel Midyear Eel Pike')
})

test('a Simple Calendar export brings its date, week, moon and notes', async () => {
  const note = (name, repeats, permission) => ({
    name,
    pages: [{ text: { content: '<p>Eels</p>' } }],
    ownership: { default: permission },
    flags: {
      'foundryvtt-simple-calendar': {
        noteData: { startDate: { year: 12, month: 3, day: 0 }, repeats },
      },
    },
  })
  const calendar = {
    id: 'fen',
    currentDate: { year: 12, month: 0, day: 9, seconds: 3600 },
    year: { yearZero: 10, firstWeekday: 2 },
    leapYear: { rule: 'custom', customMod: 4 },
    weekdays: ['Eel', 'Pike', 'Heron'].map((name) => ({ name })),
    months: [
      { name: 'Thaw', numberOfDays: 10, numberOfLeapYearDays: 11 },
      { name: 'Never', numberOfDays: 0, numberOfLeapYearDays: 0 },
      { name: 'Moot', numberOfDays: 0, numberOfLeapYearDays: 1, intercalary: true },
      { name: 'Frost', numberOfDays: 10, numberOfLeapYearDays: 10 },
    ],
    moons: [
      {
        name: 'Wisp',
        cycleLength: 8,
        cycleDayAdjust: 0.5,
        firstNewMoon: { year: 12, month: 0, day: 5 },
      },
    ],
  }
  const notes = { fen: [note('Fair', 3, 2), note('Plot', 0, 0), { name: 'Someday' }] }
  const campaign = newCampaign('bind')
  const { parts, commit } = await stageImport(
    campaign,
    await readInputs({ paths: [], text: JSON.stringify({ calendars: [calendar], notes }) }),
  )
  commit()
  expect(parts[0]!.warnings).toEqual(['The event “Someday” was left out: it has no date.'])
  expect(Object.fromEntries(parts[0]!.facts).Moons).toBe('Wisp, full')
  // Year 10 starts on Heron, and 20 + 20 + 9 days have passed.
  expect(labelsOf(campaign, 4)).toEqual(['Eel Thaw 10', 'Pike Thaw 11', 'Moot', 'Heron Frost 1'])
  expect(campaign.dispatcher.draft().records.all(calendarEvents)).toMatchObject([
    {
      title: 'Fair',
      notes: 'Eels',
      date: { month: 2, day: 1 },
      repeats: 'yearly',
      isSecret: false,
    },
    { title: 'Plot', repeats: 'never', isSecret: true },
  ])
})

test('a Calendarium calendar brings its date, leap days and events', async () => {
  const file = {
    name: 'Fen',
    static: {
      firstWeekDay: 1,
      weekdays: ['Eel', 'Pike', 'Heron'].map((name) => ({ name })),
      months: [month('Thaw', 10), month('Frost', 10)],
      leapDays: [
        { name: 'Moot', timespan: 0, interval: [{ interval: 2 }], intercalary: true, after: 10 },
      ],
    },
    current: { year: 2, month: 0, day: 10 },
    events: [
      { name: 'Fair', type: 'Recurring', date: { year: [null, null], month: 1, day: 3 } },
      { name: 'Lent', type: 'Recurring', date: { year: [null, null], month: 1, day: [3, 9] } },
    ],
  }
  const campaign = newCampaign('bind')
  const { warnings } = await importFile(campaign, 'a.json', JSON.stringify([file]))
  expect(warnings).toEqual(['The event “Lent” was left out: it follows a rule, not a date.'])
  expect(labelsOf(campaign, 3)).toEqual(['Eel Thaw 10', 'Moot', 'Pike Frost 1'])
  expect(campaign.dispatcher.draft().records.all(calendarEvents)).toMatchObject([
    { title: 'Fair', date: { month: 1, day: 3 }, repeats: 'yearly', isSecret: true },
  ])
})

test.each([
  [{ length: 'long' }, 'the length of the month “Frost” should be a number, not “long”'],
  [{ length: 0 }, 'the length of the month “Frost” should be at least 1, not “0”'],
  [{ name: null }, 'the name of month 3 is missing'],
])('a month with %j is refused in a GM’s words', (change, words) => {
  const file = changed(({ static_data: { year_data: year } }) =>
    Object.assign(year.timespans[2]!, change),
  )
  expect(() => readFantasyCalendar(file, '')).toThrow(`The calendar cannot be read: ${words}.`)
})

test('of Calendarium’s settings the default calendar is taken, and its undated events told once', async () => {
  const calendar = (id) => ({
    id,
    name: id,
    static: { weekdays: [], months: [{ ...month('Thaw (Mudtime)', 10), subtitle: 'Mudtime' }] },
    current: { year: 2, month: 0, day: 3 },
    events: ['Fair', 'Moot'].map((name) => ({ name, type: 'Undated', date: { day: null } })),
  })
  const file = { calendars: ['Hill', 'Fen'].map(calendar), defaultCalendar: 'Fen' }
  const campaign = newCampaign('bind')
  expect(await importFile(campaign, 'data.json', JSON.stringify(file))).toMatchObject({
    summary: 'the calendar “Fen”',
    warnings: [
      'Not imported: 1 other calendar.',
      'The events “Fair” and “Moot” were each left out: it has no date.',
    ],
  })
  expect(labelsOf(campaign, 1)).toEqual(['Thaw 3'])
})
