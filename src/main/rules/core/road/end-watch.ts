import { total } from '@shared/explained'
import type { Lodging } from '@shared/road/hexes'
import { choose, confirm, say, toggles } from '../ask'
import { endOfWatch, NIGHT, roadDay } from '../calendar/watches'
import type { Procedure } from '../procedure'
import type { Group } from '../road-state'
import type { Game } from '../table'
import type { Spent } from '../timer'
import type { Activity, Outing } from '../travel'
import { moveClock } from './clock'
import { groupName, groupsOf, isDueToMarch, membersOf, placeOf, siteOf } from './groups'
import { march } from './march'
import { eatSupper, findLodging, shareVigil } from './night'
import { keyFor, outingOf } from './outing'
import { today } from './road'
import type { Road } from './road'
import { unattended } from './unattended'

/** What overrides the groups' routines. */
export interface Orders {
  /** Everyone rests, and the log does not say so watch by watch. */
  isWaiting?: boolean
  /** One group goes no further than this. */
  limit?: { groupId: string; miles: number }
  /** What the log last said of each group, by its id, so that a long rest is told once. */
  told?: Map<string, string>
}

const ACTIVITIES = [
  { value: 'march', label: 'March' },
  { value: 'rest', label: 'Rest' },
  { value: 'work', label: 'Keep busy', hint: 'Neither marching nor resting' },
] as const

const WHERE: Record<Lodging, string> = {
  camp: 'in camp',
  roof: 'under a roof',
  board: 'with bed and board',
}

function whereIn<G extends Game>(road: Road<G>, { group, lodging }: Outing<G>): string {
  if (placeOf(road, group) ?? siteOf(road, group)) return WHERE[lodging]
  if (group.home) return lodging === 'board' ? 'at home' : WHERE[lodging]
  const isWayside = lodging === 'roof' && !group.isOffRoad
  return (isWayside && road.travel.wayside) || WHERE[lodging]
}

function* chooseActivity<G extends Game>(
  road: Road<G>,
  group: Group,
  mayMarch: boolean,
): Procedure<Activity> {
  if (road.state.others.length > 0) yield* say(groupName(road, group), 'warn')
  return yield* choose({
    key: keyFor(road, group, 'activity'),
    label: '',
    options: ACTIVITIES,
    fallback: mayMarch && isDueToMarch(road, group) ? 'march' : 'rest',
  })
}

/** The answer holds for this watch alone. */
function* askHabits<G extends Game>({ travel }: Road<G>, outing: Outing<G>): Procedure {
  if (travel.habits.length === 0) return
  outing.habits = yield* toggles({
    key: outing.key('habits'),
    label: `This ${travel.watchWord}`,
    options: travel.habits,
    fallback: outing.habits,
    tucked: true,
  })
}

function* spendWatch<G extends Game>(
  road: Road<G>,
  group: Group,
  { isWaiting, limit, told }: Orders,
  spent: Map<string, Spent>,
): Procedure {
  const { table, travel } = road
  const cap = limit?.groupId === group.id ? limit : { miles: Infinity }
  const activity = yield* chooseActivity(road, group, !isWaiting && cap.miles > 0)
  if (activity === 'march' && group.route.length === 0) {
    const offRoad = { key: keyFor(road, group, 'off-road'), label: 'Off the road' }
    group.isOffRoad = yield* confirm({ ...offRoad, fallback: group.isOffRoad })
  }
  const outing = outingOf(road, group, activity)
  const [isNight, isResting] = [outing.watch === NIGHT, activity === 'rest']
  if (activity === 'march') outing.lodging = 'camp'
  else yield* findLodging(road, outing)

  yield* askHabits(road, outing)
  const stride = yield* travel.setOut(table, outing)
  let beyond = 0
  if (activity === 'march') {
    const miles = yield* march(road, outing, stride, cap.miles)
    cap.miles -= miles
    told?.delete(group.id)
    // Only a watch that is spent marching earns its stride.
    if (miles > 0) beyond = miles - total(stride.terms)
    if (beyond > 0) beyond *= stride.strain ?? 1
  } else if (!isWaiting) {
    const doing = isResting ? `${isNight ? 'sleeps' : 'rests'} ${whereIn(road, outing)}` : 'is busy'
    const text = `${outing.name} ${doing}.`
    if (told?.get(group.id) !== text) table.log({ kind: 'travel', audience: 'everyone', text })
    told?.set(group.id, text)
  }

  const hungry = isNight ? yield* eatSupper(road, outing) : []
  const keepsVigil = isNight && isResting && outing.lodging === 'camp'
  const vigil = keepsVigil ? yield* shareVigil(road, outing) : {}
  yield* travel.settle(table, outing, { beyond, hungry, vigil })
  for (const who of outing.members) {
    const hasSlept = isNight && isResting && !hungry.includes(who)
    const nightsSlept = hasSlept && outing.traveller(who).beyond <= 0 ? 1 : 0
    spent.set(who.id, { isResting, isCaredFor: false, nightsSlept })
  }
}

/** Returns how each traveller spent it. */
function* settleWatch<G extends Game>(
  road: Road<G>,
  orders: Orders,
): Procedure<Map<string, Spent>> {
  const { state } = road
  const spent = new Map<string, Spent>()
  for (const group of groupsOf(state)) {
    const isManned = state.others.length === 0 || membersOf(road, group).length > 0
    if (isManned) yield* spendWatch(road, group, orders, spent)
    group.marched = 0
  }
  if (state.weather) road.diary(today(road)).weather = state.weather
  return spent
}

/** Settles the present watch for every group, and moves the clock on to the next. */
export function* endWatch<G extends Game>(road: Road<G>, orders: Orders = {}): Procedure {
  const spent = yield* settleWatch(road, orders)
  yield* moveClock(road, endOfWatch(road.table.now), ({ id }) => spent.get(id))
}

/** Watches that ended in play are settled as rests, though never in the middle of a fight. */
export function* settleOverdue<G extends Game>(road: Road<G>): Procedure {
  const { state, table } = road
  const { now } = table
  while (state.overdueAt !== null && !table.fight) {
    const next = endOfWatch(state.overdueAt)
    table.now = state.overdueAt - 1
    state.overdueAt = next <= now ? next : null
    const spent = yield* unattended(settleWatch(road, { isWaiting: true }))
    const days = roadDay(road.travel, table.now + 1) - today(road)
    table.now = now
    yield* unattended(moveClock(road, now, ({ id }) => spent.get(id), today(road) - days))
  }
}
