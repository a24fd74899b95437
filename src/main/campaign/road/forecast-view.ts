import type { CampaignCalendar } from '@main/rules/core/calendar/campaign-calendar'
import { FARTHEST_FORECAST_DAYS, forecast } from '@main/rules/core/road/forecast'
import type { Forecast, ForecastDay } from '@main/rules/core/road/forecast'
import { groupWithId, membersOf, OWN_PACE, paceOf } from '@main/rules/core/road/groups'
import { AIMLESS_DAYS } from '@main/rules/core/road/journey'
import type { Road } from '@main/rules/core/road/road'
import { storesOf } from '@main/rules/core/road/stores'
import type { Game } from '@main/rules/core/table'
import type { JourneyDay, JourneyForecast, Mark } from '@shared/road/views'
import { count, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { roadOf } from './road-of'
import { calendarOf } from './time'

const sum = (days: ForecastDay[], of: (day: ForecastDay) => number | undefined): number =>
  days.reduce((all, day) => all + (of(day) ?? 0), 0)

function paceCells(
  road: Road,
  calendar: CampaignCalendar,
  played: Forecast<Game>,
  hasRoute: boolean,
): Mark[] {
  const { days, arrival } = played
  const last = days.at(-1)?.day ?? 0
  const end = arrival === null ? `${FARTHEST_FORECAST_DAYS}+ days` : calendar.shortLabel(last)
  const peaks = road.travel.measures.flatMap(({ column }, index) =>
    column ? `${Math.max(...days.flatMap(({ worst }) => worst[index] ?? []))}` : [],
  )
  const plain = [hasRoute ? end : `${sum(days, ({ miles }) => miles)} miles`, ...peaks]
  const stores = storesOf(road).map(({ many }): Mark => {
    const [used, short] = [sum(days, (day) => day.used[many]), sum(days, (day) => day.short[many])]
    if (short > 0) return { text: `${short} short`, tone: 'bad' }
    return used > 0 ? { text: `${used}`, tone: 'plain' } : { text: '0', tone: 'faint' }
  })
  return [...plain.map((text): Mark => ({ text, tone: 'plain' })), ...stores]
}

function journeyDay(road: Road, calendar: CampaignCalendar, page: ForecastDay): JourneyDay {
  const { day, miles, used } = page
  const omens = (road.state.heedsOmens && road.travel.omensOn?.(road.table, day)) || []
  const { light } = road.travel
  const burnt = light && used[light.many]
  const notes: JourneyDay['notes'] = [
    ...road
      .eventsOn(day)
      .map(({ title, isSecret }): Mark => ({ text: `${title}.`, tone: 'plain', isSecret })),
    ...omens.map(({ label }) => ({ text: `${label}.`, tone: 'arcane' as const })),
    ...(burnt
      ? [{ text: `The dark takes ${count(burnt, light.one, light.many)}.`, tone: 'plain' as const }]
      : []),
    ...page.notes.map(({ text, brief, tone }) => ({ text, brief, tone })),
  ]
  return {
    day,
    heading: `${calendar.named(day).number ?? '·'}`,
    date: calendar.shortLabel(day),
    miles,
    rations: used[road.travel.food.many] ?? 0,
    notes: [...new Map(notes.map((note) => [note.text, note])).values()],
  }
}

function assumptions({ state }: Road, hasRoute: boolean): string {
  return `Assumes ${listed([
    ...(hasRoute ? [] : [`${AIMLESS_DAYS} days on the move`]),
    state.weather
      ? `that the weather stays as it is (${state.weather.toLowerCase()})`
      : 'fair weather',
    'no encounters',
    'nothing found or bought',
    'nobody lost',
  ])}.`
}

export function* forecastView(
  table: CampaignTable,
  groupId: string,
): Generator<void, JourneyForecast | null> {
  const road = roadOf(table)
  const { travel } = road
  const group = groupWithId(road.state, groupId)
  const members = membersOf(road, group)
  if (members.length === 0) return null

  const calendar = calendarOf(table.records, table.ruleset)
  const hasRoute = group.route.length > 0
  const own = paceOf(road, group)
  const state = table.copyOfState()
  const daily = ({ miles }: typeof own): number => miles.reduce((all, each) => all + each)
  const paces = [...travel.paces(table), ...(own.id === OWN_PACE ? [own] : [])]
  const rows = []
  for (const pace of paces.sort((a, b) => daily(a) - daily(b)))
    rows.push({ pace, played: yield* forecast(road, state, { groupId, pace: pace.id }) })
  const days = rows.find(({ pace }) => pace.id === own.id)?.played.days ?? []
  const needs = storesOf(road).flatMap(({ one, many }) => {
    const needed = sum(days, ({ used, short }) => (used[many] ?? 0) + (short[many] ?? 0))
    return needed > 0 ? count(needed, one, many) : []
  })

  return {
    columns: [
      hasRoute ? 'Arrive' : 'In a week',
      ...travel.measures.flatMap(({ column }) => column ?? []),
      ...(travel.light ? ['Food', 'Torches'] : ['Food']),
    ],
    paces: rows.map(({ pace, played }) => ({
      id: pace.id,
      label: pace.label,
      routine: `${pace.miles.filter(Boolean).join(' + ') || 0} miles a day`,
      cells: paceCells(road, calendar, played, hasRoute),
    })),
    days: days.map((day) => journeyDay(road, calendar, day)),
    charts: travel.measures.map(({ label, meaning, dangerBelow }, measure) => ({
      label,
      meaning,
      dangerBelow,
      series: members.map(({ name }, place) => ({
        label: name,
        values: days.map(({ worst }) => worst[measure]?.[place] ?? 0),
      })),
    })),
    needs: needs.length > 0 ? `Needs ${listed(needs)}.` : '',
    assumes: assumptions(road, hasRoute),
  }
}
