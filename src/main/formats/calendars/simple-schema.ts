/** The parts of a Simple Calendar file that Bothy reads. Its months and days count from 0. */
import { z } from 'zod'
import { flag, list, number, or, part, text, whole } from '../core/schemas'

const date = { year: whole, month: or(whole, 0), day: or(whole, 0) }

const month = z.object({
  name: text,
  numberOfDays: whole.pipe(z.int().min(0).max(2000)),
  numberOfLeapYearDays: or(whole.pipe(z.int().max(2000)), undefined),
  intercalary: flag,
  /** Its days move the week on after all. */
  intercalaryInclude: flag,
  /** From 1. */
  startingWeekday: or(whole, undefined),
})

const moon = z.object({
  name: or(text, 'Moon'),
  cycleLength: number,
  cycleDayAdjust: or(number, 0),
  firstNewMoon: part({
    ...date,
    year: or(whole, 0),
    yearReset: or(text, 'none'),
    yearX: or(whole, 0),
  }),
})

export const calendarSchema = z.object({
  id: or(text, ''),
  name: or(text, ''),
  currentDate: or(z.object({ ...date, seconds: or(whole, undefined) }), undefined),
  year: part({
    firstWeekday: or(whole, 0),
    yearZero: or(whole.pipe(z.int().min(-1e5).max(1e5)), 0),
  }),
  leapYear: part({ rule: or(text, 'none'), customMod: or(whole, 0) }),
  months: z.array(month).max(200),
  weekdays: list(z.object({ name: text })),
  moons: list(moon),
  seasons: list(z.unknown()),
  time: part({ hoursInDay: or(whole, 24), minutesInHour: or(whole, 60) }),
})

const access = part({ default: or(whole, 0) })

/** A journal entry of Foundry's. */
export const noteSchema = z.object({
  name: or(text, ''),
  content: or(text, ''),
  pages: list(z.object({ text: part({ content: or(text, '') }) })),
  ownership: access,
  /** What Foundry called the same before version 10. */
  permission: access,
  flags: part({
    'foundryvtt-simple-calendar': part({
      noteData: part({
        startDate: or(z.object(date), undefined),
        endDate: or(z.object(date), undefined),
        repeats: or(whole, 0),
      }),
    }),
  }),
})

export type SimpleCalendar = z.output<typeof calendarSchema>
export type SimpleNote = z.output<typeof noteSchema>
