import type { CalendarDate } from '@shared/road/calendar'

/** Fenestra keeps step with the real world: a year to each quarter, a cycle to each half month. */
export function fenestraDateOn(year: number, month: number, day: number): CalendarDate {
  const isLate = day > 15
  return {
    year: 4 * year + Math.floor((month - 1) / 3),
    month: 2 * ((month - 1) % 3) + (isLate ? 1 : 0),
    day: Math.max(1, 4 * (isLate ? day - 16 : day)),
  }
}
