import { refuse } from '@shared/refusal'
import { FARTHEST_YEAR } from '@shared/road/calendar'
import type { CalendarDate, CalendarDefinition, LeapDay } from '@shared/road/calendar'
import { count, numeral } from '@shared/words'
import { isInWeek, modulo, monthsIn, YearStarts } from './years'
import type { MonthShape } from './years'

export interface NamedDay extends CalendarDate {
  /** Days since the calendar's first, which is 0. */
  epoch: number
  monthName: string
  /** As it is written. Null for a day that goes by its name alone. */
  number: number | null
  /** A leap day's or a festival's own name, or empty. */
  name: string
  weekday: string | null
  /** Its place in the week, if it has one. */
  column: number | null
}

export interface NamedMonth {
  name: string
  week: string[]
  days: NamedDay[]
}

const MOST_YEARS_REMEMBERED = 50

/** A month's days in order. The ordinary ones are undefined. */
function daysIn({ month, leapDays }: MonthShape): (LeapDay | undefined)[] {
  const follows = ({ isIntercalary, after }: LeapDay): number =>
    isIntercalary && !month.isIntercalary ? Math.min(after, month.days) : Infinity
  const after = (day: number): LeapDay[] => leapDays.filter((each) => follows(each) === day)
  const ordinary = Array.from({ length: month.days }, (_, day) => [undefined, ...after(day + 1)])
  return [...after(0), ...ordinary.flat(), ...after(Infinity)]
}

/** A month's own week, with any weekdays that its leap days add. */
function weekIn({ month, leapDays }: MonthShape, usual: string[]): string[] {
  const week = [...(month.week.length > 0 ? month.week : usual)]
  let added = 0
  for (const { weekday, weekdayAfter } of leapDays)
    if (weekdayAfter !== undefined) week.splice((weekdayAfter % week.length) + added++, 0, weekday)
  return week
}

/** Turns a calendar's dates into counts of days, and back. */
export class Reckoning {
  private readonly starts: YearStarts
  private readonly years = new Map<number, NamedMonth[]>()
  /** The year last asked about, which is nearly always the next to be. */
  private latest: NamedMonth[] = []

  constructor(readonly definition: CalendarDefinition) {
    this.starts = new YearStarts(definition)
  }

  dayAt(epoch: number): NamedDay {
    const { days } = this.monthAt(epoch)
    return days[epoch - (days[0] as NamedDay).epoch] as NamedDay
  }

  monthAt(epoch: number): NamedMonth {
    const hasBegun = ({ days: [first] }: NamedMonth): boolean => (first as NamedDay).epoch <= epoch
    return this.yearAt(epoch).findLast(hasBegun) as NamedMonth
  }

  yearAt(epoch: number): NamedMonth[] {
    const [first, last] = [this.latest[0]?.days[0], this.latest.at(-1)?.days.at(-1)]
    if (first && last && first.epoch <= epoch && epoch <= last.epoch) return this.latest
    return (this.latest = this.laidOut(this.starts.yearOf(epoch)))
  }

  /** Undefined if that year has no such day. */
  find({ year, month, day }: CalendarDate): NamedDay | undefined {
    return this.monthOf(year, month)?.days[day - 1]
  }

  /** Refuses a date that does not exist, and says why. */
  epochOf(date: CalendarDate): number {
    const { year, month } = date
    if (!this.hasYear(year)) refuse(`This calendar has no year ${numeral(year)}.`)
    const name = this.definition.months[month]?.name ?? `month ${month + 1}`
    const { days } = this.monthOf(year, month) ?? refuse(`${numeral(year)} has no ${name}.`)
    const found = days[date.day - 1]
    return found?.epoch ?? refuse(`${name} has ${count(days.length, 'day')} in ${numeral(year)}.`)
  }

  private hasYear(year: number): boolean {
    return Math.abs(year) <= FARTHEST_YEAR && (year !== 0 || this.definition.hasYearZero)
  }

  private monthOf(year: number, month: number): NamedMonth | undefined {
    if (!this.hasYear(year)) return
    const counted = year < 0 && !this.definition.hasYearZero ? year + 1 : year
    return this.laidOut(counted).find(({ days }) => days[0]?.month === month)
  }

  private laidOut(counted: number): NamedMonth[] {
    if (this.years.size > MOST_YEARS_REMEMBERED) this.years.clear()
    const months = this.years.get(counted) ?? this.layOut(counted)
    this.years.set(counted, months)
    return months
  }

  private layOut(counted: number): NamedMonth[] {
    const { hasYearZero, weeksRunOn, firstWeekday } = this.definition
    const year = counted <= 0 && !hasYearZero ? counted - 1 : counted
    let { days: epoch, weekdays } = this.starts.of(counted)
    weekdays += firstWeekday

    return monthsIn(this.definition, counted).map((shape) => {
      const { month } = shape
      const week = weeksRunOn ? this.definition.week : weekIn(shape, this.definition.week)
      const isFestival = month.isIntercalary && month.days === 1
      if (!weeksRunOn) weekdays = 0
      let numbered = 0
      const days = daysIn(shape).map((leapDay, index): NamedDay => {
        const movesWeek =
          !month.isIntercalary &&
          (!leapDay || isInWeek(leapDay) || (!weeksRunOn && leapDay.weekdayAfter !== undefined))
        const column = movesWeek && week.length > 0 ? modulo(weekdays++, week.length) : null
        const isNumbered = !isFestival && (leapDay?.isNumbered ?? true)
        return {
          epoch: epoch++,
          year,
          month: shape.index,
          day: index + 1,
          monthName: month.name,
          number: isNumbered ? ++numbered : null,
          name: leapDay?.name || (isNumbered ? '' : month.name),
          weekday: column === null ? leapDay?.weekday || null : (week[column] ?? null),
          column,
        }
      })
      return { name: month.name, week: month.isIntercalary ? [] : week, days }
    })
  }
}
