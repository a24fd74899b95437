/** The years and days in which anything was written, for choosing a range of them. */
import { dayOf, SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import type { Calendar } from '@main/rules/core/calendar/calendar'
import type { Stretch } from '@shared/contract/journal'
import type { CampaignTable } from '../core/campaign-table'

const LONGEST_YEAR_IN_DAYS = 2 ** 14

function nextNewYear(calendar: Calendar, day: number): number {
  const { year } = calendar.dateOf(day)
  let last = day
  for (let leap = LONGEST_YEAR_IN_DAYS; leap >= 1; leap /= 2) {
    if (calendar.dateOf(last + leap).year === year) last += leap
  }
  return last + 1
}

/** Each begins on a day that has entries. The log is asked once for each, however full it is. */
function stretches(
  { store }: CampaignTable,
  [from, to]: Stretch['period'],
  startingOn: (day: number) => { label: string; endsBefore: number },
): Stretch[] {
  const found: Stretch[] = []
  for (let at = store.log.nextWritten(from); at !== undefined && at < to;) {
    const { label, endsBefore } = startingOn(dayOf(at))
    found.push({ label, period: [dayOf(at) * SECONDS_A_DAY, endsBefore * SECONDS_A_DAY] })
    at = store.log.nextWritten(endsBefore * SECONDS_A_DAY)
  }
  return found
}

export function yearsWritten(table: CampaignTable): Stretch[] {
  const { calendar } = table
  return stretches(table, [Number.MIN_SAFE_INTEGER, Infinity], (day) => ({
    label: String(calendar.dateOf(day).year),
    endsBefore: nextNewYear(calendar, day),
  }))
}

export function daysWritten(table: CampaignTable, period: Stretch['period']): Stretch[] {
  const { calendar } = table
  return stretches(table, period, (day) => ({ label: calendar.label(day), endsBefore: day + 1 }))
}
