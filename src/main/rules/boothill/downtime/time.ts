/** What the campaign clock does: bruises fade by the hour, wounds by the week, and years tell. */
import { audienceFor } from '@main/rules/core/audience'
import { capitalised, listed, numeral } from '@shared/words'
import { dayOf, SECONDS_A_DAY, SECONDS_AN_HOUR, SECONDS_A_WEEK } from '../../core/calendar/calendar'
import type { Procedure } from '../../core/procedure'
import type { Span } from '../../core/time'
import type { Period } from '../../core/timer'
import { birthdaysDue } from '../character/ageing'
import { applyDues, times } from '../character/due'
import type { Due } from '../character/due'
import { baseStrength, isDying, rawStrength, unhealed, woundName } from '../character/strength'
import { hampers } from '../character/wounds'
import { settleFates } from '../combat/aftermath'
import type { Character, Sheet, Table, Wound } from '../model/game'

/** From the day of the wound and not its hour, or a week's rest would end just short of one. */
function weeksDue(wound: Wound, { from, to }: Period): Due[] {
  const taken = dayOf(wound.at) * SECONDS_A_DAY
  const weeksAt = (at: number): number => Math.max(0, Math.floor((at - taken) / SECONDS_A_WEEK))
  // A week that turned while they sat out a fight was never counted, so it is made up now.
  const counted = Math.min(weeksAt(from), wound.healed)
  return times(Math.min(unhealed(wound), weeksAt(to) - counted)).map((week) => ({
    at: taken + (counted + week) * SECONDS_A_WEEK,
    reason: `${capitalised(woundName(wound))} heals`,
    apply: () => void (wound.healed += 1),
  }))
}

function hoursDue(sheet: Sheet, { from, to, isResting }: Span): Due[] {
  if (!isResting || sheet.bruises === 0) return []
  const begun = from - sheet.restSeconds
  const hours = Math.min(sheet.bruises, Math.floor((to - begun) / SECONDS_AN_HOUR))
  sheet.restSeconds = hours === sheet.bruises ? 0 : (to - begun) % SECONDS_AN_HOUR
  const apply = (): void => void (sheet.bruises -= hours)
  return hours > 0 ? [{ at: begun + hours * SECONDS_AN_HOUR, reason: 'Rest', apply }] : []
}

export const canWake = (sheet: Sheet): boolean =>
  sheet.outUntil !== null && !sheet.isDead && !isDying(sheet) && rawStrength(sheet) >= 1

export function* timePasses(table: Table, person: Character, span: Span): Procedure {
  const { sheet, name } = person
  if (isDying(sheet) && !table.fight) yield* settleFates(table, [person])
  if (sheet.isDead || isDying(sheet)) return

  const hampering = sheet.wounds.filter(hampers)
  const healing = [
    ...sheet.wounds.flatMap((wound) => weeksDue(wound, span)),
    ...hoursDue(sheet, span),
  ]
  applyDues(sheet, [...healing, ...birthdaysDue(table, person, span)])

  const gone = sheet.wounds.filter((wound) => unhealed(wound) === 0)
  const eased = hampering.filter((wound) => !hampers(wound) && !gone.includes(wound))
  const wakes = !table.fight && canWake(sheet) && (sheet.outUntil ?? 0) <= span.to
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
  table.log({
    kind: 'character',
    text: `${name} ${listed(news)}.`,
    tone: 'good',
    who: [person],
    audience: audienceFor(person),
  })
}

/** Years tell and wounds close wherever they are, but nobody is told of it. */
export function timePassesAway(table: Table, person: Character, period: Period): void {
  const { sheet } = person
  const wounds = isDying(sheet) ? [] : sheet.wounds
  const healing = wounds.flatMap((wound) => weeksDue(wound, period))
  applyDues(sheet, [...healing, ...birthdaysDue(table, person, period)])
  if (healing.length > 0) sheet.wounds = wounds.filter((wound) => unhealed(wound) > 0)
}
