/** The ways of moving the clock. Each is one undo step, however long it lasts. */
import type { TableAction } from '@main/rules/core/action'
import { askNumber, say, title } from '@main/rules/core/ask'
import {
  dayOf,
  SECONDS_A_DAY,
  SECONDS_A_MINUTE,
  SECONDS_AN_HOUR,
} from '@main/rules/core/calendar/calendar'
import { endWatch, settleOverdue } from '@main/rules/core/road/end-watch'
import { groupName, groupWithId, paceOf, placeOf, setOff } from '@main/rules/core/road/groups'
import * as journey from '@main/rules/core/road/journey'
import { today } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import { endOfWatch, watchAt, WATCHES } from '@main/rules/core/calendar/watches'
import type { Timer } from '@main/rules/core/timer'
import type { ActionCall } from '@shared/calls'
import { ref } from '@shared/ref'
import type { Place } from '@shared/road/overland'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { endFightAction } from '../fights/actions'
import { places, roadState } from './records'
import { roadOf } from './road-of'
import { adoptCalendar, calendarOf } from './time'

const { LONGEST_DOWNTIME_DAYS, LONGEST_JOURNEY_DAYS, lengthInDays } = journey

/** "1 hour and 20 seconds". Odd seconds count only where there is nothing else. */
export function lengthInWords(seconds: number): string {
  const parts = Object.entries({
    day: Math.floor(seconds / SECONDS_A_DAY),
    hour: Math.floor((seconds % SECONDS_A_DAY) / SECONDS_AN_HOUR),
    minute: Math.floor((seconds % SECONDS_AN_HOUR) / SECONDS_A_MINUTE),
  }).flatMap(([unit, many]) => (many ? count(many, unit) : []))
  return listed(parts) || count(seconds, 'second')
}

/** Says that a stretch of time was cut short, and offers the rest of it. */
function offerTheRest({ table }: Road, rest: string, call: ActionCall): void {
  const button = { label: 'Go on', call, instant: true }
  table.log({ kind: 'travel', text: `The clock stops with ${rest} to go.`, audience: 'gm', button })
}

function movingGroup(road: Road, { answers }: ActionCall) {
  const group = groupWithId(road.state, String(answers?.group ?? ''))
  const isStill = paceOf(road, group).miles.every((miles) => miles === 0)
  return isStill ? refuse(`${groupName(road, group)} has a pace of no miles a day.`) : group
}

export const endWatchAction: TableAction<CampaignTable> = {
  id: 'end-watch',
  label: 'End the watch',
  *run(table) {
    const road = roadOf(table)
    yield* title(`End the ${WATCHES[watchAt(road.travel, road.table.now)]?.toLowerCase()}`)
    yield* endWatch(road)
  },
}

export const passDaysAction: TableAction<CampaignTable> = {
  id: 'pass-days',
  label: 'End the day',
  *run(table, { id, answers }) {
    const road = roadOf(table)
    if (answers?.setsOff) setOff(road.state.main)
    const range = { min: 1, max: LONGEST_JOURNEY_DAYS }
    const days = yield* askNumber({ key: 'days', label: 'Days', ...range, fallback: 1 })
    if (days > 1) yield* title(`Pass ${count(days, 'day')}`)
    const last = today(road) + days
    yield* journey.passDays(road, days)
    const left = last - today(road)
    if (left > 0 && days > 1)
      offerTheRest(road, count(left, 'day'), { id, answers: { days: left } })
  },
}

export const travelMilesAction: TableAction<CampaignTable> = {
  id: 'travel-miles',
  label: 'Travel',
  *run(table, call) {
    const road = roadOf(table)
    const miles = yield* askNumber({ key: 'miles', label: 'Miles', min: 1, max: 100_000 })
    yield* title(`Travel ${count(miles, 'mile')}`)
    const group = movingGroup(road, call)
    const left = yield* journey.travelMiles(road, group, miles)
    const rest = { id: call.id, answers: { miles: left, group: group.id } }
    if (left > 0 && !group.isHalted) offerTheRest(road, count(left, 'mile'), rest)
  },
}

export const travelOnAction: TableAction<CampaignTable> = {
  id: 'travel-on',
  label: 'Travel until something happens',
  *run(table, call) {
    const road = roadOf(table)
    yield* journey.travelOn(road, movingGroup(road, call))
  },
}

export const waitAction: TableAction<CampaignTable> = {
  id: 'wait',
  label: 'Wait',
  *run(table, { id }) {
    const road = roadOf(table)
    const range = { min: 1 / SECONDS_AN_HOUR, max: LONGEST_JOURNEY_DAYS * 24, fractional: true }
    const hours = yield* askNumber({ key: 'hours', label: 'Hours', ...range, fallback: 1 })
    const seconds = Math.round(hours * SECONDS_AN_HOUR)
    const end = table.now + seconds
    yield* title(`Wait ${lengthInWords(seconds)}`)
    table.log({
      kind: 'travel',
      audience: 'everyone',
      text: `The ${road.partyWord} waits ${lengthInWords(seconds)}.`,
    })
    yield* journey.wait(road, seconds)
    const left = end - table.now
    const rest = { id, answers: { hours: left / SECONDS_AN_HOUR } }
    if (left > 0) offerTheRest(road, lengthInWords(left), rest)
  },
}

/** What is left of the game time that a real session stands for. */
export function daysNotPlayed(road: Road): number {
  const { daysASession } = road.travel
  return daysASession ? daysASession - ((today(road) - road.state.playedFrom) % daysASession) : 0
}

export const downtimeAction: TableAction<CampaignTable> = {
  id: 'downtime',
  label: 'Downtime',
  *run(table, { id }) {
    const road = roadOf(table)
    const unplayed = daysNotPlayed(road)
    if (unplayed > 0) {
      const session = lengthInDays(road.travel.daysASession ?? 0)
      yield* say(`A session covers ${session}, of which ${count(unplayed, 'day')} are not played.`)
    }
    const range = { min: 1, max: LONGEST_DOWNTIME_DAYS }
    const days = yield* askNumber({ key: 'days', label: 'Days', ...range, fallback: unplayed || 7 })
    yield* title(`Downtime: ${lengthInDays(days)}`)
    const left = yield* journey.downtime(road, days)
    if (left > 0) offerTheRest(road, lengthInDays(left), { id, answers: { days: left } })
  },
}

export const correctDateAction: TableAction<CampaignTable> = {
  id: 'correct-date',
  label: 'Correct the date',
  *run(table) {
    const calendar = calendarOf(table.records, table.ruleset)
    const range = { min: -40_000_000, max: 40_000_000 }
    const days = yield* askNumber({ key: 'days', label: 'Days later', ...range, fallback: 0 })
    adoptCalendar(table.records, calendar.definition, calendar.named(dayOf(table.now) + days))
    const date = table.calendar.label(dayOf(table.now))
    table.log({
      kind: 'ruling',
      audience: 'everyone',
      text: `The date is corrected to ${date}. No time passes.`,
    })
  },
}

/** Notes a watch that ends while something other than the Road is moving the clock. */
export const watchTimer: Timer<CampaignTable> = {
  *elapse(table, { from, to, spentBy }) {
    if (spentBy) return
    const state = table.records.the(roadState)
    if (endOfWatch(from) <= to) state.overdueAt ??= endOfWatch(from)
    if (state.overdueAt !== null && !table.fight) yield* settleOverdue(roadOf(table))
  },
}

/** A fight that was left open would take the days that follow for its rounds. Arriving at a place opens its page. */
const afterAnyFight = (action: TableAction<CampaignTable>): TableAction<CampaignTable> => ({
  ...action,
  *run(table, call) {
    if (table.fight) yield* endFightAction.run(table, { id: endFightAction.id })
    const placeNow = (): Place | undefined =>
      placeOf(roadOf(table), table.records.the(roadState).main)
    const before = placeNow()
    yield* action.run(table, call)
    const after = placeNow()
    return after && after !== before ? ref(places.kind, after.id) : undefined
  },
})

export const timeActions = [
  ...[
    endWatchAction,
    passDaysAction,
    travelMilesAction,
    travelOnAction,
    waitAction,
    downtimeAction,
  ].map(afterAnyFight),
  correctDateAction,
]
