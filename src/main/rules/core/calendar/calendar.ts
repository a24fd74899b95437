export const SECONDS_A_MINUTE = 60
export const SECONDS_AN_HOUR = 60 * SECONDS_A_MINUTE
export const SECONDS_A_DAY = 24 * SECONDS_AN_HOUR
export const DAYS_A_WEEK = 7
export const SECONDS_A_WEEK = DAYS_A_WEEK * SECONDS_A_DAY

export interface GameDate {
  year: number
  month: string
  day: number
  weekday: string | null
}

/** Time is one count of seconds. A calendar only names the days, of which the first is 0. */
export interface Calendar {
  dateOf(day: number): GameDate
  /** "Sables 28, 8104". */
  label(day: number): string
}

export const dayOf = (at: number): number => Math.floor(at / SECONDS_A_DAY)

export const plainDays: Calendar = {
  dateOf: (day) => ({ year: 1, month: '', day: day + 1, weekday: null }),
  label: (day) => `Day ${day + 1}`,
}
