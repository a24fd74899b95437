import { expect, test } from 'vitest'
import { fenestra } from '../../core/built-in-calendars'
import { CampaignCalendar } from '../../core/calendar/campaign-calendar'
import { fenestraDateOn } from './real-dates'

test.each([
  [1, 1, 'Yonders 4, 8104'],
  [1, 2, 'Yonders 8, 8104'],
  [1, 15, 'Yonders 60, 8104'],
  [1, 16, 'Sables 1, 8104'],
  [2, 28, 'Abderians 48, 8104'],
  [6, 15, 'Sylfs 60, 8105'],
  [6, 30, 'Eldrens 56, 8105'],
  [12, 31, 'Eldrens 60, 8107'],
])('month %i, day %i of 2026 is %s', (month, day, expected) => {
  const calendar = new CampaignCalendar(fenestra(), 0)
  expect(calendar.label(calendar.dayOn(fenestraDateOn(2026, month, day)))).toBe(expected)
})
