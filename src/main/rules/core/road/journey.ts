/** Many watches in one action. Each of these stops early when something happens. */
import { count } from '@shared/words'
import { DAYS_A_WEEK, MINUTES_A_DAY } from '../calendar/calendar'
import { dawnOn, endOfWatch, watchAt } from '../calendar/watches'
import type { Procedure } from '../procedure'
import type { Group } from '../road-state'
import type { Game } from '../table'
import { moveClock } from './clock'
import { endWatch } from './end-watch'
import type { Orders } from './end-watch'
import { isStopping, today } from './road'
import type { Road } from './road'
import { unattended } from './unattended'

/** The most that is played watch by watch in one action. */
export const LONGEST_JOURNEY_DAYS = 366

export const LONGEST_DOWNTIME_DAYS = 36_600

const hasStopped = <G extends Game>({ notes }: Road<G>): boolean => notes.some(isStopping)

/** Repeats each group's routine for as long as there is reason to. */
function* keepRoutine<G extends Game>(
  road: Road<G>,
  goesOn: () => boolean,
  orders?: Orders,
): Procedure {
  const latest = road.table.now + LONGEST_JOURNEY_DAYS * MINUTES_A_DAY
  while (goesOn() && road.table.now < latest && !hasStopped(road)) {
    yield* unattended(endWatch(road, orders))
  }
}

export function* passDays<G extends Game>(road: Road<G>, days: number): Procedure {
  const dawn = dawnOn(road.travel, today(road) + days)
  yield* keepRoutine(road, () => road.table.now < dawn)
}

/** Covers so many miles, and rests out the last day. Returns the miles not covered. */
export function* travelMiles<G extends Game>(
  road: Road<G>,
  group: Group,
  miles: number,
): Procedure<number> {
  const limit = { groupId: group.id, miles }
  group.isHalted = false
  const goesOn = (): boolean => limit.miles > 0 || watchAt(road.travel, road.table.now) > 0
  yield* keepRoutine(road, goesOn, { limit })
  return limit.miles
}

/** How far ahead a group that is bound nowhere looks, and travels at one go. */
export const AIMLESS_DAYS = 7

/** Follows the route to its end. */
export function* travelOn<G extends Game>(road: Road<G>, group: Group): Procedure {
  group.isHalted = false
  if (group.route.length === 0) yield* passDays(road, AIMLESS_DAYS)
  else yield* keepRoutine(road, () => group.route.length > 0)
}

/** Rests. A watch is settled only when it ends. */
export function* wait<G extends Game>(road: Road<G>, minutes: number): Procedure {
  const { table } = road
  const end = table.now + minutes
  yield* keepRoutine(road, () => endOfWatch(table.now) <= end, { isWaiting: true })
  if (table.now < end && !hasStopped(road)) yield* unattended(moveClock(road, end, () => undefined))
}

export const lengthInDays = (days: number): string =>
  days % DAYS_A_WEEK === 0 ? count(days / DAYS_A_WEEK, 'week') : count(days, 'day')

/** Everyone is fed and safe, until the dawn of the last day or of the first event before it. */
export function* downtime<G extends Game>(road: Road<G>, wanted: number): Procedure<number> {
  const { table, travel, state } = road
  const first = today(road)
  let days = 1
  while (days < wanted && road.eventsOn(first + days).length === 0) days++
  const dawn = dawnOn(travel, first + days)

  table.log({ kind: 'travel', audience: 'everyone', text: `Downtime: ${lengthInDays(days)}.` })
  road.diary(first).marks.push(`Downtime, ${lengthInDays(days)}`)
  state.encounters = state.encounters.filter(({ at }) => at > dawn)
  const spent = { isResting: true, isCaredFor: true, nightsSlept: days }
  yield* unattended(moveClock(road, dawn, () => spent))
  return wanted - days
}
