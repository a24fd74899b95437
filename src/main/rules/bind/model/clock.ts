import { dayOf } from '../../core/calendar/calendar'
import { SECONDS_A_WATCH } from '../../core/calendar/watches'
import type { Table } from './game'

export const SECONDS_AN_INTERVAL = SECONDS_A_WATCH

export const intervalOf = ({ now }: Table): number => Math.floor(now / SECONDS_AN_INTERVAL)

/** When something that lasts so many Intervals ends, this one being the first. */
export const afterIntervals = (table: Table, intervals: number): number =>
  (intervalOf(table) + intervals) * SECONDS_AN_INTERVAL

export const cycleOf = (table: Table): string => table.calendar.dateOf(dayOf(table.now)).month

/** What is remembered of this cycle. It is forgotten once the next begins. */
export function seasonOf(table: Table): Table['memory']['season'] {
  const { month, year } = table.calendar.dateOf(dayOf(table.now))
  const name = `${month} ${year}`
  if (table.memory.season.name !== name) table.memory.season = { name, keepers: {}, gathered: [] }
  return table.memory.season
}
