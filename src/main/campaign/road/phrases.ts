import type { TableAction } from '@main/rules/core/action'
import { MINUTES_A_DAY, MINUTES_A_HOUR, MINUTES_A_WEEK } from '@main/rules/core/calendar/calendar'
import { named } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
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

const MINUTES_IN: Record<string, number> = {
  minute: 1,
  min: 1,
  hour: MINUTES_A_HOUR,
  h: MINUTES_A_HOUR,
  day: MINUTES_A_DAY,
  week: MINUTES_A_WEEK,
  month: 30 * MINUTES_A_DAY,
  year: 365 * MINUTES_A_DAY,
}

const AMOUNT = String.raw`(?:for )?([-−]?[\d.,]+|an?)`
const LENGTH = `${AMOUNT} ?(${Object.keys(MINUTES_IN).join('|')})s?`
const MILES = String.raw`([-−]?[\d.,]+) ?(?:miles?|mi)?`

function amountOf(written: string): number {
  const amount = /^an?$/.test(written) ? 1 : readNumber(written)
  return amount !== undefined && amount >= 0 ? amount : refuse(`“${written}” is not an amount.`)
}

function whole(amount: number, what: string): number {
  return Number.isInteger(amount) ? amount : refuse(`That must be a whole number of ${what}.`)
}

const minutesIn = (amount = '', unit = ''): number => amountOf(amount) * (MINUTES_IN[unit] ?? 0)

const daysIn = (amount?: string, unit?: string): number =>
  whole(minutesIn(amount, unit) / MINUTES_A_DAY, 'days')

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

type Form = [pattern: string, read: (parts: string[], table: CampaignTable) => Reading | undefined]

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
  return atOnce(`Keep the routine for ${count(days, 'day')}`, time.passDaysAction, { days })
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
      const minutes = Math.round(minutesIn(amount, unit)) || refuse('That is no time at all.')
      const hours = minutes / MINUTES_A_HOUR
      return atOnce(`Wait ${time.lengthInHours(minutes)}`, time.waitAction, { hours })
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
        const { id, name } =
          named(words.split(' '), allTables(table), (table) => [table.name])?.found ??
          refuse(`There is no random table called “${words}”.`)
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
        return { summary: chore.label, call: choreCall(road, road.state.main, chore) }
      },
    ],
  ),
]
