/** The lists and dates of a sheet, as they are typed into a box or a spreadsheet. */
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { dayOf, SECONDS_A_WEEK } from '../../core/calendar/calendar'
import { entriesOf } from '../../core/list-text'
import { SEVERITIES } from '../model/game'
import type { Sheet, Table, Wound } from '../model/game'
import { locationNamed } from '../model/tables'
import { woundAt } from './wounds'

/** Far enough ahead to meet a leap day. */
const DAYS_SEARCHED = 8 * 366

function woundInWords({ severity, location, reduction, healed, isSpared }: Wound): string {
  const notes = `${healed > 0 ? ` healed ${healed}` : ''}${isSpared ? ' spared' : ''}`
  return `${severity} ${location} ${reduction}${notes}`
}

export const woundsInWords = ({ wounds }: Sheet): string => wounds.map(woundInWords).join(', ')

/** Reads "serious left leg", "head light 5" or "mortal chest 20 healed 3 spared". */
function readWound(entry: string, now: number): Wound {
  const words = folded(entry).split(' ')
  const severity = SEVERITIES.find((each) => words.includes(each))
  const place = words.filter(
    (word) => word !== severity && !/^(\d+|healed|spared|wound)$/.test(word),
  )
  if (!severity) refuse(`“${entry}” needs a severity and a place, as in “serious left leg”.`)
  const wound = woundAt(locationNamed(place.join(' ')), severity, now)
  const healed = Number(/healed (\d+)/i.exec(entry)?.[1] ?? 0)
  const reduction = Number(/(?<!healed |\d)\d+/i.exec(entry)?.[0] ?? wound.reduction)
  if (reduction > 99 || healed >= reduction)
    refuse(`“${entry}” must leave from 1 to 99 points to heal.`)
  const at = now - healed * SECONDS_A_WEEK
  return { ...wound, reduction, healed, at, isSpared: words.includes('spared') }
}

/** Wounds whose words are unchanged keep their dates. */
export function readWounds(text: string, { wounds }: Sheet, now: number): Wound[] {
  const known = [...wounds]
  return entriesOf(text).flatMap((entry) => {
    const place = known.findIndex((wound) => woundInWords(wound) === entry)
    return place < 0 ? [readWound(entry, now)] : known.splice(place, 1)
  })
}

export const birthdayInWords = ({ birthday }: Sheet): string =>
  birthday ? `${birthday.month} ${birthday.day}` : ''

/** Reads "March 14" or "14th Mar", on whichever calendar the campaign keeps. */
export function readBirthday(text: string, { calendar, now }: Table): Sheet['birthday'] {
  if (!text) return null
  const day = Number(/\d+/.exec(text)?.[0])
  const month = folded(text.replace(/\d+(st|nd|rd|th)?|\bof\b|[.,-]/g, ' '))
  for (let ahead = 0; ahead < DAYS_SEARCHED && month.length >= 3; ahead++) {
    const date = calendar.dateOf(dayOf(now) + ahead)
    if (date.day === day && folded(date.month).startsWith(month)) return { month: date.month, day }
  }
  return refuse(
    `“${text}” is not a day of this calendar. Type a month and a day, as in “March 14”.`,
  )
}
