/** Many watches in one action. Each of these stops early when something happens. */
import { count } from '@shared/words'
import { DAYS_A_WEEK, SECONDS_A_DAY } from '../calendar/calendar'
import { dawnOn, endOfWatch, roadDay, watchAt } from '../calendar/watches'
import type { Character } from '../character'
import type { Procedure } from '../procedure'
import type { Group } from '../road-state'
import type { Game } from '../table'
import { BUSY, nextStop } from '../time'
import { moveClock } from './clock'
import { endWatch } from './end-watch'
import type { Orders } from './end-watch'
import { groupsOf, isDueToMarch, membersOf, setOff } from './groups'
import { isStopping, today } from './road'
import type { Road } from './road'
import { unattended } from './unattended'

/** The most that is played watch by watch in one action. */
export const LONGEST_JOURNEY_DAYS = 366

export const LONGEST_DOWNTIME_DAYS = 36_600

/** Halts part-way through a watch. The miles marched so far are counted when it ends. */
function* interruptWatch<G extends Game>(road: Road<G>, at: number, orders: Orders): Procedure {
  const marching = orders.isWaiting
    ? []
    : groupsOf(road.state).filter((each) => isDueToMarch(road, each))
  for (const group of marching) group.marched += at - road.table.now
  const marchers = new Set<Character>(marching.flatMap((group) => membersOf(road, group)))
  yield* moveClock(road, at, (who) => (marchers.has(who) ? BUSY : undefined))
}

/** Repeats each group's routine for as long as there is reason to. Returns whether it was stopped. */
function* keepRoutine<G extends Game>(
  road: Road<G>,
  goesOn: () => boolean,
  given: Orders = {},
): Procedure<boolean> {
  const { table } = road
  const orders: Orders = { ...given, told: new Map() }
  const latest = table.now + LONGEST_JOURNEY_DAYS * SECONDS_A_DAY
  while (goesOn() && table.now < latest) {
    const stop = nextStop(table)
    const isCutShort = stop < endOfWatch(table.now)
    yield* unattended(isCutShort ? interruptWatch(road, stop, orders) : endWatch(road, orders))
    if (table.now >= stop || road.notes.some(isStopping)) return true
  }
  return false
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
  setOff(group)
  const goesOn = (): boolean => limit.miles > 0 || watchAt(road.travel, road.table.now) > 0
  yield* keepRoutine(road, goesOn, { limit })
  return limit.miles
}

/** How far ahead a group that is bound nowhere looks, and travels at one go. */
export const AIMLESS_DAYS = 7

/** Follows the route to its end. */
export function* travelOn<G extends Game>(road: Road<G>, group: Group): Procedure {
  setOff(group)
  if (group.route.length === 0) yield* passDays(road, AIMLESS_DAYS)
  else yield* keepRoutine(road, () => group.route.length > 0)
}

/** Rests. A watch is settled only when it ends. */
export function* wait<G extends Game>(road: Road<G>, seconds: number): Procedure {
  const { table } = road
  const end = table.now + seconds
  const hasStopped = yield* keepRoutine(road, () => endOfWatch(table.now) <= end, {
    isWaiting: true,
  })
  if (hasStopped || table.now >= end) return
  yield* unattended(moveClock(road, Math.min(end, nextStop(table)), () => undefined))
}

export const lengthInDays = (days: number): string =>
  days % DAYS_A_WEEK === 0 ? count(days / DAYS_A_WEEK, 'week') : count(days, 'day')

/** Everyone is fed and safe, until the dawn of the last day or until something falls due. */
export function* downtime<G extends Game>(road: Road<G>, wanted: number): Procedure<number> {
  const { table, travel, state } = road
  const first = today(road)
  let days = 1
  while (days < wanted && road.eventsOn(first + days).length === 0) days++
  const end = Math.min(dawnOn(travel, first + days), nextStop(table))
  days = roadDay(travel, end) - first

  const length = days > 0 ? lengthInDays(days) : 'part of a day'
  table.log({ kind: 'travel', audience: 'everyone', text: `Downtime: ${length}.` })
  if (days > 0) road.diary(first).marks.push(`Downtime, ${length}`)
  state.encounters = state.encounters.filter(({ at }) => at > end)
  for (const group of groupsOf(state)) group.marched = 0
  const spent = { isResting: true, isCaredFor: true, nightsSlept: days }
  yield* unattended(moveClock(road, end, () => spent))
  return wanted - days
}
