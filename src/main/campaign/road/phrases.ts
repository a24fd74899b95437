import type { TableAction } from '@main/rules/core/action'
import {
  SECONDS_A_DAY,
  SECONDS_A_MINUTE,
  SECONDS_A_WEEK,
  SECONDS_AN_HOUR,
} from '@main/rules/core/calendar/calendar'
import { named } from '@main/rules/core/phrase'
import type { Phrase, PhraseReading } from '@main/rules/core/phrase'
import { lengthInDays } from '@main/rules/core/road/journey'
import type { Reading } from '@shared/actions'
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { count, folded, readNumber } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { choreCall, splitAction, stockUpAction } from './group-actions'
import { allTables, roadOf } from './road-of'
import * as time from './time-actions'
import { encounterAction, rollTableAction } from './wild-actions'

const SECONDS_IN: Record<string, number> = {
  second: 1,
  sec: 1,
  minute: SECONDS_A_MINUTE,
  min: SECONDS_A_MINUTE,
  hour: SECONDS_AN_HOUR,
  h: SECONDS_AN_HOUR,
  day: SECONDS_A_DAY,
  week: SECONDS_A_WEEK,
  month: 30 * SECONDS_A_DAY,
  year: 365 * SECONDS_A_DAY,
}

const NUMBER = '[-−]?[0-9.,]+'
const AMOUNT = `(?:for )?(${NUMBER}|an?)`
/** Matches an amount and a unit, for `secondsIn`. */
export const LENGTH = `${AMOUNT} ?(${Object.keys(SECONDS_IN).join('|')})s?`
const MILES = `(${NUMBER}) ?(?:miles?|mi)?`

function amountOf(written: string): number {
  const amount = /^an?$/.test(written) ? 1 : readNumber(written)
  return amount !== undefined && amount >= 0 ? amount : refuse(`“${written}” is not an amount.`)
}

function whole(amount: number, what: string): number {
  return Number.isInteger(amount) ? amount : refuse(`That must be a whole number of ${what}.`)
}

export const secondsIn = (amount = '', unit = ''): number =>
  amountOf(amount) * (SECONDS_IN[unit] ?? 0)

const daysIn = (amount?: string, unit?: string): number =>
  whole(secondsIn(amount, unit) / SECONDS_A_DAY, 'days')

const atOnce = (
  summary: string,
  { id }: TableAction<CampaignTable>,
  answers?: Answers,
): Reading => ({
  summary,
  call: { id, answers },
  instant: true,
})

const opens = ({ id, label }: TableAction<CampaignTable>): Reading => ({
  summary: label,
  call: { id },
})

type Form = [
  pattern: string,
  read: (parts: string[], table: CampaignTable) => PhraseReading | undefined,
]

const phrase = (example: string, meaning: string, ...forms: Form[]): Phrase<CampaignTable> => ({
  example,
  meaning,
  read(_words, table, line) {
    for (const [pattern, read] of forms) {
      const parts = new RegExp(`^${pattern}$`).exec(folded(line))
      if (parts) return read(parts.slice(1), table)
    }
  },
})

function passDays(days: number): Reading {
  return atOnce(`Travel for ${count(days, 'day')}`, time.passDaysAction, { days, setsOff: true })
}

function downtime(days: number): Reading {
  return atOnce(`Downtime: ${lengthInDays(days)}`, time.downtimeAction, { days })
}

const rest = (summary: string, answers?: Answers): Reading =>
  atOnce(summary, time.endWatchAction, { activity: 'rest', ...answers })

export const roadPhrases = [
  phrase(
    'march 7',
    'Walk so many miles, and end this part of the day.',
    ['march', () => atOnce('March at the usual pace', time.endWatchAction, { activity: 'march' })],
    [
      `(?:march|walk|ride) ${MILES}`,
      ([written = '']) => {
        const miles = whole(amountOf(written), 'miles')
        const answers = { activity: 'march', miles }
        return atOnce(`March ${count(miles, 'mile')}`, time.endWatchAction, answers)
      },
    ],
  ),
  phrase(
    'rest',
    'Rest through this part of the day. “camp” does so outdoors, from now on.',
    ['(?:rest|sleep)', () => rest('Rest')],
    ['camp', () => rest('Rest in camp', { lodging: 'camp' })],
    ['end (?:the )?(?:interval|watch)', () => atOnce('Keep the routine', time.endWatchAction)],
  ),
  phrase('end day', 'Keep the routine until dawn, stopping for trouble.', [
    'end (?:the )?day',
    () => atOnce('End the day', time.passDaysAction),
  ]),
  phrase(
    'travel 30',
    'Travel so many miles, or “3 days”. With no number, go on until something happens.',
    ['travel', () => atOnce(time.travelOnAction.label, time.travelOnAction)],
    [`travel ${LENGTH}`, ([amount, unit]) => passDays(daysIn(amount, unit))],
    [
      `travel ${MILES}`,
      ([written = '']) => {
        const miles = whole(amountOf(written), 'miles')
        return atOnce(`Travel ${count(miles, 'mile')}`, time.travelMilesAction, { miles })
      },
    ],
  ),
  phrase('wait 3 hours', 'Rest for minutes, hours or days.', [
    `(?:wait|rest|sleep) ${LENGTH}`,
    ([amount, unit]) => {
      const seconds = Math.round(secondsIn(amount, unit)) || refuse('That is no time at all.')
      const hours = seconds / SECONDS_AN_HOUR
      return atOnce(`Wait ${time.lengthInWords(seconds)}`, time.waitAction, { hours })
    },
  ]),
  phrase(
    'downtime 2 weeks',
    'Pass days or weeks fed, safe and healing.',
    ['downtime', () => opens(time.downtimeAction)],
    [`downtime ${AMOUNT}`, ([weeks]) => downtime(daysIn(weeks, 'week'))],
    [`downtime ${LENGTH}`, ([amount, unit]) => downtime(daysIn(amount, unit))],
  ),
  phrase(
    'encounter',
    'Check for an encounter. “table weather” rolls on any random table.',
    ['encounter(?: check)?', () => opens(encounterAction)],
    [
      'table (.+)',
      ([words = ''], table) => {
        const opening = named(words.split(' '), allTables(table), (table) => [table.name])
        const { id, name } =
          opening?.rest.length === 0
            ? opening.found
            : refuse(`There is no random table called “${words}”.`)
        return atOnce(`Roll on ${name}`, rollTableAction, { table: id })
      },
    ],
  ),
  phrase(
    'stock up',
    'Set what each one carries; “stock up 3” fills every pack. Also “split up”, and tasks of the Road such as “forage”.',
    ['stock up', () => opens(stockUpAction)],
    [
      String.raw`stock up (\d{1,4})`,
      ([least]) => atOnce(`Fill every pack to ${least}`, stockUpAction, { least: Number(least) }),
    ],
    ['split up', () => opens(splitAction)],
    [
      '(.+)',
      ([line], table) => {
        const chore = table.ruleset.travel.chores.find((each) => line === each.phrase)
        if (!chore) return
        const road = roadOf(table)
        const call = choreCall(road, road.state.main, chore)
        return { summary: chore.label, call, implied: Object.keys(call.answers ?? {}) }
      },
    ],
  ),
]
