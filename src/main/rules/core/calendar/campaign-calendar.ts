import type { CalendarDate, CalendarDefinition, CalendarEvent } from '@shared/road/calendar'
import { numeral } from '@shared/words'
import type { Calendar, GameDate } from './calendar'
import { Reckoning } from './reckoning'
import type { NamedDay } from './reckoning'

let latest: { definition: CalendarDefinition; text: string; reckoning: Reckoning } | undefined

/** Every command loads its own copy of the definition, but they can share the sums. */
export function reckoningOf(definition: CalendarDefinition): Reckoning {
  if (latest?.definition === definition) return latest.reckoning
  const text = JSON.stringify(definition)
  const reckoning =
    latest?.text === text ? latest.reckoning : new Reckoning(structuredClone(definition))
  latest = { definition, text, reckoning }
  return reckoning
}

/** A calendar laid against the campaign's clock, whose day 0 falls on `firstEpoch`. */
export class CampaignCalendar implements Calendar {
  readonly reckoning: Reckoning

  constructor(
    readonly definition: CalendarDefinition,
    readonly firstEpoch: number,
  ) {
    this.reckoning = reckoningOf(definition)
  }

  named(day: number): NamedDay {
    return this.reckoning.dayAt(this.firstEpoch + day)
  }

  dayOn(date: CalendarDate): number {
    return this.reckoning.epochOf(date) - this.firstEpoch
  }

  dateOf(day: number): GameDate {
    const { year, monthName, day: place, weekday } = this.named(day)
    return { year, month: monthName, day: place, weekday }
  }

  /** "Sables 28", "28 May". */
  shortLabel(day: number): string {
    const { number, name, monthName } = this.named(day)
    if (number === null) return name
    return this.definition.writesDayFirst ? `${number} ${monthName}` : `${monthName} ${number}`
  }

  label(day: number): string {
    const comma = this.definition.writesDayFirst ? '' : ','
    return `${this.shortLabel(day)}${comma} ${numeral(this.named(day).year)}`
  }

  /** A monthly event whose day a short month lacks falls on that month's last. */
  fallsOn({ date, repeats, everyDays }: CalendarEvent, day: number): boolean {
    const today = this.named(day)
    const order = today.year - date.year || today.month - date.month || today.day - date.day
    if (order <= 0 || repeats === 'never') return order === 0
    if (repeats === 'yearly') return today.month === date.month && today.day === date.day
    if (repeats === 'days') {
      const first = this.reckoning.find(date)
      return first !== undefined && (today.epoch - first.epoch) % everyDays === 0
    }
    if (this.definition.months[today.month]?.isIntercalary) return false
    return today.day === Math.min(date.day, this.reckoning.monthAt(today.epoch).days.length)
  }
}
