/** The Road's day runs from dawn to dawn, in four watches. */
import { dayOf, SECONDS_A_DAY, SECONDS_A_MINUTE, SECONDS_AN_HOUR } from './calendar'
import { modulo } from './years'

export const WATCHES = ['Morning', 'Afternoon', 'Evening', 'Night'] as const

export const [EVENING, NIGHT] = [2, 3]

export const SECONDS_A_WATCH = SECONDS_A_DAY / WATCHES.length

export interface Timekeeping {
  /** What a quarter of the day is called: "Interval", "watch". */
  watchWord: string
  /** With hours, the date changes at midnight. Without, it changes at dawn. */
  keepsHours: boolean
}

export const dawnOf = ({ keepsHours }: Timekeeping): number => (keepsHours ? SECONDS_A_WATCH : 0)

/** The small hours belong to the day before. */
export const roadDay = (keeping: Timekeeping, at: number): number => dayOf(at - dawnOf(keeping))

export const dawnOn = (keeping: Timekeeping, day: number): number =>
  day * SECONDS_A_DAY + dawnOf(keeping)

export const watchAt = (keeping: Timekeeping, at: number): number =>
  Math.floor(modulo(at - dawnOf(keeping), SECONDS_A_DAY) / SECONDS_A_WATCH)

export const endOfWatch = (at: number): number =>
  (Math.floor(at / SECONDS_A_WATCH) + 1) * SECONDS_A_WATCH

const twoDigits = (value: number): string => `${Math.floor(value)}`.padStart(2, '0')

/** "14:30". */
export function clockFace(at: number): string {
  const hours = modulo(at, SECONDS_A_DAY) / SECONDS_AN_HOUR
  return `${twoDigits(hours)}:${twoDigits(modulo(at, SECONDS_AN_HOUR) / SECONDS_A_MINUTE)}`
}

/** "Afternoon", or "14:30". */
export const momentName = (keeping: Timekeeping, at: number): string =>
  keeping.keepsHours ? clockFace(at) : (WATCHES[watchAt(keeping, at)] as string)
