/** The Road's day runs from dawn to dawn, in four watches. */
import { dayOf, MINUTES_A_DAY, MINUTES_A_HOUR } from './calendar'
import { modulo } from './years'

export const WATCHES = ['Morning', 'Afternoon', 'Evening', 'Night'] as const

export const [EVENING, NIGHT] = [2, 3]

export const MINUTES_A_WATCH = MINUTES_A_DAY / WATCHES.length

export interface Timekeeping {
  /** What a quarter of the day is called: "Interval", "watch". */
  watchWord: string
  /** With hours, the date changes at midnight. Without, it changes at dawn. */
  keepsHours: boolean
}

export const dawnOf = ({ keepsHours }: Timekeeping): number => (keepsHours ? MINUTES_A_WATCH : 0)

/** The small hours belong to the day before. */
export const roadDay = (keeping: Timekeeping, minutes: number): number =>
  dayOf(minutes - dawnOf(keeping))

export const dawnOn = (keeping: Timekeeping, day: number): number =>
  day * MINUTES_A_DAY + dawnOf(keeping)

export const watchAt = (keeping: Timekeeping, minutes: number): number =>
  Math.floor(modulo(minutes - dawnOf(keeping), MINUTES_A_DAY) / MINUTES_A_WATCH)

export const endOfWatch = (minutes: number): number =>
  (Math.floor(minutes / MINUTES_A_WATCH) + 1) * MINUTES_A_WATCH

const twoDigits = (value: number): string => `${value}`.padStart(2, '0')

/** "Afternoon", or "14:30". */
export function momentName(keeping: Timekeeping, minutes: number): string {
  if (!keeping.keepsHours) return WATCHES[watchAt(keeping, minutes)] as string
  const time = modulo(minutes, MINUTES_A_DAY)
  return `${twoDigits(Math.floor(time / MINUTES_A_HOUR))}:${twoDigits(time % MINUTES_A_HOUR)}`
}
