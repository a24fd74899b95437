import { audienceFor } from '@main/rules/core/audience'
import { sideOf } from '@shared/characters'
import { dayOf, SECONDS_A_DAY } from '../../core/calendar/calendar'
import type { Calendar } from '../../core/calendar/calendar'
import type { Period } from '../../core/timer'
import type { Character, Sheet, Table } from '../model/game'
import { yearsTell } from '../model/house-rules'
import { times } from './due'
import type { Due } from './due'
import { baseStrength } from './strength'

/** Someone born on a leap day ages on the day after the month ends, in other years. */
function isBirthday({ birthday }: Sheet, calendar: Calendar, day: number): boolean {
  const [yesterday, today] = [calendar.dateOf(day - 1), calendar.dateOf(day)]
  if (!birthday) return today.year !== yesterday.year
  if (today.month === birthday.month) return today.day === birthday.day
  return yesterday.month === birthday.month && yesterday.day < birthday.day
}

/** The young improve up to their 25th birthday, and the old decline. */
function ageScores({ scores, age }: Sheet): void {
  const trend = (peak: number): number => (age <= 25 ? 1 : age > peak ? -1 : 0)
  const eye = age % 2 === 0 ? trend(40) : 0
  const changes = { strength: 2 * trend(35), speed: trend(35), gun: eye, throwing: eye }
  for (const ability of ['strength', 'speed', 'gun', 'throwing'] as const) {
    scores[ability] = Math.min(100, Math.max(1, scores[ability] + changes[ability]))
  }
}

export function birthdaysDue(table: Table, person: Character, { from, to }: Period): Due[] {
  const { sheet, name } = person
  const days = times(dayOf(to) - dayOf(from)).map((passed) => dayOf(from) + passed)
  function apply(): void {
    const before = baseStrength(sheet)
    sheet.age += 1
    if (table.houseRule(yearsTell)) ageScores(sheet)
    const after = baseStrength(sheet)
    // A town has too many birthdays to tell of.
    if (after === before && sideOf(person) !== 'party') return
    const change = after === before ? '' : ` Base strength goes from ${before} to ${after}.`
    table.log({
      kind: 'character',
      text: `${name} turns ${sheet.age}.${change}`,
      who: [person],
      audience: audienceFor(person),
    })
  }
  return days
    .filter((day) => isBirthday(sheet, table.calendar, day))
    .map((day) => ({ at: day * SECONDS_A_DAY, reason: 'A year older', apply }))
}
