/** What the campaign clock does: bruises fade by the hour, wounds by the week, and years tell. */
import { capitalised, listed, numeral } from '@shared/words'
import { dayOf, MINUTES_A_DAY, MINUTES_A_HOUR } from '../core/calendar/calendar'
import type { Calendar } from '../core/calendar/calendar'
import type { Procedure } from '../core/procedure'
import type { Span } from '../core/road/house-travel'
import { settleFates } from './aftermath'
import type { Person, Sheet, Town, Wound } from './game'
import { yearsTell } from './house-rules'
import { baseStrength, isDying, rawStrength, recorded, unhealed, woundName } from './strength'
import { hampers } from './wounds'

export const MINUTES_A_WEEK = 7 * MINUTES_A_DAY

/** Something that falls due. They are applied in order, so that the history reads in order. */
interface Due {
  at: number
  reason: string
  apply(): void
}

const times = (amount: number): number[] =>
  Array.from({ length: Math.max(0, amount) }, (_, index) => index + 1)

function weeksDue(wound: Wound, { from, to }: Span): Due[] {
  const weeksAt = (minutes: number): number =>
    Math.max(0, Math.floor((minutes - wound.at) / MINUTES_A_WEEK))
  // Weeks spent away from the posse were never counted, so they are made up now.
  const counted = Math.min(weeksAt(from), wound.healed)
  return times(Math.min(unhealed(wound), weeksAt(to) - counted)).map((week) => ({
    at: wound.at + (counted + week) * MINUTES_A_WEEK,
    reason: `${capitalised(woundName(wound))} heals`,
    apply: () => void (wound.healed += 1),
  }))
}

function hoursDue(sheet: Sheet, { from, to, isResting }: Span): Due[] {
  if (!isResting || sheet.bruises === 0) return []
  const begun = from - sheet.restMinutes
  const hours = Math.min(sheet.bruises, Math.floor((to - begun) / MINUTES_A_HOUR))
  sheet.restMinutes = hours === sheet.bruises ? 0 : (to - begun) % MINUTES_A_HOUR
  const apply = (): void => void (sheet.bruises -= hours)
  return hours > 0 ? [{ at: begun + hours * MINUTES_A_HOUR, reason: 'Rest', apply }] : []
}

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

function birthdaysDue(table: Town, person: Person, { from, to }: Span): Due[] {
  const { sheet, name } = person
  const days = times(dayOf(to) - dayOf(from)).map((passed) => dayOf(from) + passed)
  function apply(): void {
    const before = baseStrength(sheet)
    sheet.age += 1
    if (table.houseRule(yearsTell)) ageScores(sheet)
    const after = baseStrength(sheet)
    const change = after === before ? '' : ` Base strength goes from ${before} to ${after}.`
    const audience = person.role === 'foe' || person.role === 'bystander' ? 'gm' : 'everyone'
    table.log({
      kind: 'character',
      text: `${name} turns ${sheet.age}.${change}`,
      who: [person],
      audience,
    })
  }
  return days
    .filter((day) => isBirthday(sheet, table.calendar, day))
    .map((day) => ({ at: day * MINUTES_A_DAY, reason: 'A year older', apply }))
}

export const canWake = (sheet: Sheet): boolean =>
  sheet.outUntil !== null && !sheet.isDead && !isDying(sheet) && rawStrength(sheet) >= 1

export function* timePasses(table: Town, person: Person, span: Span): Procedure {
  const { sheet, name } = person
  if (isDying(sheet) && !table.fight) yield* settleFates(table, [person])
  if (sheet.isDead || isDying(sheet)) return

  const hampering = sheet.wounds.filter(hampers)
  const healing = [
    ...sheet.wounds.flatMap((wound) => weeksDue(wound, span)),
    ...hoursDue(sheet, span),
  ]
  const dues = [...healing, ...birthdaysDue(table, person, span)].sort(
    (one, other) => one.at - other.at,
  )
  for (const { at, reason, apply } of dues) recorded(sheet, at, reason, apply)

  const gone = sheet.wounds.filter((wound) => unhealed(wound) === 0)
  const eased = hampering.filter((wound) => !hampers(wound) && !gone.includes(wound))
  const wakes = canWake(sheet) && (sheet.outUntil ?? 0) <= span.to
  const news = [
    ...(healing.length > 0
      ? [`is back to strength ${numeral(rawStrength(sheet))} of ${baseStrength(sheet)}`]
      : []),
    ...(wakes ? ['comes round'] : []),
    ...eased.map((wound) => `is no longer hampered by the ${woundName(wound)}`),
    ...gone.map((wound) => `is rid of the ${woundName(wound)}`),
  ]
  if (gone.length > 0) sheet.wounds = sheet.wounds.filter((wound) => !gone.includes(wound))
  if (wakes) sheet.outUntil = null
  if (news.length === 0) return
  const audience = person.role === 'foe' ? 'gm' : 'everyone'
  table.log({
    kind: 'character',
    text: `${name} ${listed(news)}.`,
    tone: 'good',
    who: [person],
    audience,
  })
}
