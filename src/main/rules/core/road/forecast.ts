/** A journey played ahead of time, by the very rules that will play it, with chance left out. */
import { seeded } from '../dice/random'
import { copyOf, tableCopierOf } from '../forecast/copy'
import { PlainTable } from '../plain-table'
import type { TableState } from '../plain-table'
import { play, rolling } from '../play'
import { diarySchema, MOST_MILES_A_WATCH } from '../road-state'
import type { DiaryDay } from '../road-state'
import { party } from '../table'
import type { Game } from '../table'
import type { Note } from '../travel'
import { endWatch } from './end-watch'
import { groupWithId, membersOf } from './groups'
import { AIMLESS_DAYS } from './journey'
import { today } from './road'
import type { Road } from './road'

export const FARTHEST_FORECAST_DAYS = 90

export interface ForecastDay extends Pick<DiaryDay, 'used' | 'short'> {
  day: number
  miles: number
  notes: Note[]
  /** The worst of the day: by measure, and then by traveller. */
  worst: number[][]
}

export interface Forecast<G extends Game> {
  days: ForecastDay[]
  /** The moment at which the route ends, if it does so in sight. */
  arrival: number | null
  /** As things would then stand. */
  end: Road<G>
}

function imagined<G extends Game>(
  road: Road<G>,
  tableState: TableState<G>,
  groupId: string,
): Road<G> {
  const baggage = copyOf(road.baggage(groupWithId(road.state, groupId)))
  const diary = new Map<number, DiaryDay>()
  const chance = { rollsWeather: false, rollsEncounters: false, encounters: [], overdueAt: null }
  return {
    ...road,
    table: new PlainTable(tableCopierOf(tableState)(), road.table.calendar, road.table.ruleset),
    state: { ...copyOf(road.state), ...chance },
    land: road.land?.untouchable() ?? null,
    baggage: () => baggage,
    threads: () => [],
    eventsOn: () => [],
    notes: [],
    diary(day) {
      const page = diary.get(day) ?? diarySchema.parse({ id: `${day}` })
      diary.set(day, page)
      return page
    },
  }
}

/** It yields after each watch, since a long journey would hold everything else up. */
export function* forecast<G extends Game>(
  original: Road<G>,
  tableState: TableState<G>,
  { groupId, pace }: { groupId: string; pace: string },
): Generator<void, Forecast<G>> {
  const road = imagined(original, tableState, groupId)
  const { table, travel } = road
  const group = Object.assign(groupWithId(road.state, groupId), { pace, isHalted: false })
  const diced = travel.habits.filter(({ isDiced }) => isDiced).map(({ value }) => value)
  group.habits = group.habits.filter((habit) => !diced.includes(habit))
  const members = membersOf(road, group)
  // Other groups would only mix their meals and troubles with this one's.
  for (const who of party(table)) if (!members.includes(who)) who.presence = 'away'
  Object.assign(road.state, { main: group, others: [] })
  const hasRoute = group.route.length > 0
  const lastDay = today(road) + (hasRoute ? FARTHEST_FORECAST_DAYS : AIMLESS_DAYS)
  const isUnderWay = (): boolean => !hasRoute || group.route.length > 0
  const dice = rolling(seeded(1))
  const days = new Map<number, ForecastDay>()

  while (isUnderWay() && today(road) < lastDay) {
    const day = today(road)
    const limit = { groupId: group.id, miles: MOST_MILES_A_WATCH }
    play(endWatch(road, { limit }), dice)
    const before = days.get(day)
    const { used, short } = road.diary(day)
    const worst = travel.measures.map((measure, index) =>
      members.map((who, place) => {
        const value = measure.of(table, who)
        const earlier = before?.worst[index]?.[place] ?? value
        return measure.isBetterHigh ? Math.min(value, earlier) : Math.max(value, earlier)
      }),
    )
    const miles = (before?.miles ?? 0) + MOST_MILES_A_WATCH - limit.miles
    const notes = [...(before?.notes ?? []), ...road.notes.splice(0)]
    days.set(day, { day, miles, used, short, notes, worst })
    yield
  }
  return { days: [...days.values()], arrival: isUnderWay() ? null : table.now, end: road }
}
