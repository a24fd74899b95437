import type { CalendarEvent } from '@shared/road/calendar'
import type { Thread } from '@shared/threads'
import { roadDay, watchAt } from '../calendar/watches'
import type { Belongings } from '../item'
import type { DiaryDay, Group, RoadState } from '../road-state'
import type { Game, Table } from '../table'
import type { Note, Omen, Travel, Wilds } from '../travel'
import type { Land } from './land'

/** All that the Road's rules see. As with the table, whatever it hands out is live. */
export interface Road<G extends Game = Game> extends Pick<Wilds, 'tableNamed' | 'creatureIn'> {
  table: Table<G>
  travel: Travel<G>
  /** "troupe", "posse". */
  partyWord: string
  state: RoadState
  land: Land | null
  /** The stash and any carts, which go with the main group. */
  baggage(group: Group): Belongings[]
  /** Those that are open. */
  threads(): Thread[]
  eventsOn(day: number): CalendarEvent[]
  diary(day: number): DiaryDay
  /** What has happened in this action that the GM should know of. */
  notes: Note[]
}

export const today = <G extends Game>({ table, travel }: Road<G>): number =>
  roadDay(travel, table.now)

export function omensToday<G extends Game>(road: Road<G>): Omen[] {
  const { table, travel, state } = road
  return (state.heedsOmens && travel.omensOn?.(table, today(road))) || []
}

export const omensNow = <G extends Game>(road: Road<G>): string[] =>
  omensToday(road)
    .filter(({ watches }) => watches.includes(watchAt(road.travel, road.table.now)))
    .map(({ label }) => label)

export const feelWeather = <G extends Game>(road: Road<G>): void =>
  road.travel.weatherTurns?.(road.table, [road.state.weather, ...omensNow(road)])

export const isStopping = ({ tone, stops }: Note): boolean => stops ?? tone === 'bad'

export function markDay<G extends Game>(
  road: Road<G>,
  mark: string,
  among: 'marks' | 'secrets',
): void {
  const marks = road.diary(today(road))[among]
  if (!marks.includes(mark)) marks.push(mark)
}

/** The ids of the campaign's actions that the log offers as buttons. */
export const FOLLOW_UPS = {
  battle: 'open-encounter',
  chore: 'chore',
  fetch: 'fetch',
  segment: 'run-segment',
  stockUp: 'stock-up',
} as const
