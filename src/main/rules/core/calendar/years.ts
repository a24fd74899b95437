/** The shape of each year. Years are counted here with a year 0, whatever the calendar calls it. */
import { FARTHEST_YEAR } from '@shared/road/calendar'
import type { CalendarDefinition, LeapDay, MonthDefinition } from '@shared/road/calendar'

export const modulo = (value: number, by: number): number => ((value % by) + by) % by

const firstYearOf = ({ hasYearZero }: CalendarDefinition): number => (hasYearZero ? 0 : 1)

const matches = (year: number, { every, offset }: { every: number; offset: number }): boolean =>
  modulo(year - offset, every) === 0

function isLeap(year: number, { rules }: LeapDay): boolean {
  let decider: LeapDay['rules'][number] | undefined
  for (const rule of rules) {
    if (matches(year, rule) && rule.every > (decider?.every ?? 0)) decider = rule
  }
  return decider?.skips === false
}

/** Which occurrence of a month this is. For one that comes every year, that is the year. */
function occurrence(year: number, { every, offset }: MonthDefinition, firstYear: number): number {
  const upTo = (last: number): number => Math.floor((last - offset) / every)
  return upTo(year) - upTo(firstYear - 1) + firstYear - 1
}

export interface MonthShape {
  index: number
  month: MonthDefinition
  leapDays: LeapDay[]
}

export function monthsIn(definition: CalendarDefinition, year: number): MonthShape[] {
  const shapes = definition.months.map((month, index): MonthShape => {
    return { index, month, leapDays: [] }
  })
  for (const leapDay of definition.leapDays) {
    const shape = shapes[leapDay.month]
    if (shape && isLeap(occurrence(year, shape.month, firstYearOf(definition)), leapDay)) {
      shape.leapDays.push(leapDay)
    }
  }
  return shapes.filter(({ month }) => matches(year, month))
}

export const isInWeek = ({ isIntercalary, weekday }: LeapDay): boolean =>
  !isIntercalary && weekday === ''

/** Days that have gone by, and how many of them moved the week on. */
export interface Elapsed {
  days: number
  weekdays: number
}

function lengthOf(shapes: MonthShape[]): Elapsed {
  const length = { days: 0, weekdays: 0 }
  for (const { month, leapDays } of shapes) {
    length.days += month.days + leapDays.length
    if (!month.isIntercalary) length.weekdays += month.days + leapDays.filter(isInWeek).length
  }
  return length
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b))

/** Longer than any stretch of years that can be asked about. */
const NEVER = 10 * FARTHEST_YEAR

/** After how many years the shapes of the years come round again: 400 for the Gregorian. */
function periodOf({ months, leapDays }: CalendarDefinition): number {
  const leapCycles = leapDays.flatMap(({ month, rules }) =>
    rules.map(({ every }) => every * (months[month]?.every ?? 1)),
  )
  return [...months.map(({ every }) => every), ...leapCycles].reduce((period, cycle) =>
    period > NEVER ? period : (period * cycle) / greatestDivisor(period, cycle),
  )
}

/** Leap rules can be too tangled for a formula, so one period's years are added up and remembered. */
export class YearStarts {
  private readonly later: Elapsed[] = [{ days: 0, weekdays: 0 }]
  private readonly earlier: Elapsed[] = [{ days: 0, weekdays: 0 }]
  private readonly period: number

  constructor(private readonly definition: CalendarDefinition) {
    this.period = periodOf(definition)
  }

  of(year: number): Elapsed {
    const years = year - firstYearOf(this.definition)
    const periods = Math.trunc(years / this.period)
    const rest = this.addedUp(years % this.period)
    if (periods === 0) return rest
    const { days, weekdays } = this.addedUp(this.period)
    return { days: periods * days + rest.days, weekdays: periods * weekdays + rest.weekdays }
  }

  yearOf(epoch: number): number {
    let [low, high] = [-1, 2]
    while (this.of(low).days > epoch) low *= 2
    while (this.of(high).days <= epoch) high *= 2
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2)
      if (this.of(middle).days <= epoch) low = middle
      else high = middle
    }
    return low
  }

  /** So many years on from the first, or back from it. */
  private addedUp(years: number): Elapsed {
    const first = firstYearOf(this.definition)
    const [known, sign] = years >= 0 ? [this.later, 1] : [this.earlier, -1]
    while (known.length <= Math.abs(years)) {
      const crossed = sign > 0 ? first + known.length - 1 : first - known.length
      const { days, weekdays } = lengthOf(monthsIn(this.definition, crossed))
      const last = known.at(-1) as Elapsed
      known.push({ days: last.days + sign * days, weekdays: last.weekdays + sign * weekdays })
    }
    return known[Math.abs(years)] as Elapsed
  }
}
