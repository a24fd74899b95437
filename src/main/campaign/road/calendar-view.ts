import { dayOf } from '@main/rules/core/calendar/calendar'
import type { CampaignCalendar } from '@main/rules/core/calendar/campaign-calendar'
import { phaseName } from '@main/rules/core/calendar/moons'
import type { NamedDay, NamedMonth } from '@main/rules/core/calendar/reckoning'
import type { Road } from '@main/rules/core/road/road'
import { roadDay } from '@main/rules/core/calendar/watches'
import type { Moon } from '@shared/road/calendar'
import type { CalendarSpan, CalendarView, DayCell, Mark } from '@shared/road/views'
import { numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { diary } from './records'
import { roadOf } from './road-of'
import { weatherSign } from './status'
import { calendarOf } from './time'

/** The strip under the map is two rows of about this many days. */
const DAYS_A_ROW = 10

/** A moon is full for some days by name, but is marked on the middle one alone. */
function turningMoons(moons: Moon[], epoch: number): DayCell['moons'] {
  return moons.flatMap((moon) => {
    const phase = phaseName(moon, epoch)
    if (phase !== 'new' && phase !== 'full') return []
    const lasts = (by: number): number =>
      Array.from({ length: 30 }).findIndex(
        (_, days) => phaseName(moon, epoch + by * days) !== phase,
      )
    const lead = lasts(1) - lasts(-1)
    return lead === 0 || lead === 1
      ? { label: `${moon.name}: ${phase}`, isFull: phase === 'full', isSecret: moon.isSecret }
      : []
  })
}

function dayCell(
  table: CampaignTable,
  road: Road,
  calendar: CampaignCalendar,
  named: NamedDay,
): DayCell {
  const { travel, state } = road
  const day = named.epoch - calendar.firstEpoch
  const page = table.records.find(diary, `${day}`)
  const isToday = day === roadDay(travel, table.now)
  const marks: Mark[] = [
    ...(named.name && named.number !== null ? [{ text: named.name, tone: 'arcane' as const }] : []),
    ...road
      .eventsOn(day)
      .map(({ title, isSecret }): Mark => ({ text: title, tone: 'warn', isSecret })),
    ...state.encounters
      .filter(({ at }) => roadDay(travel, at) === day)
      .map(({ text }): Mark => ({ text, tone: 'warn', isSecret: true })),
    ...(page?.marks ?? []).map((text): Mark => ({ text, tone: 'plain' })),
    ...(page?.secrets ?? []).map((text): Mark => ({ text, tone: 'plain', isSecret: true })),
    ...Object.keys(page?.short ?? {}).map((many): Mark => ({
      text: `Short of ${many}`,
      tone: 'bad',
    })),
  ]
  return {
    day,
    heading: `${named.number ?? named.name}`,
    label: calendar.shortLabel(day),
    weekday: named.weekday,
    column: named.column,
    weather: weatherSign(travel, isToday ? state.weather : (page?.weather ?? '')),
    omens: (travel.omensOn?.(table, day) ?? []).map(({ label, icon }) => ({ label, icon })),
    moons: turningMoons(calendar.definition.moons, named.epoch),
    miles: page?.miles ?? 0,
    meals: page?.used[travel.food.many] ?? 0,
    marks,
  }
}

export function dayCells(table: CampaignTable, first: number, days: number): DayCell[] {
  const road = roadOf(table)
  const calendar = calendarOf(table.records, table.ruleset)
  return Array.from({ length: days }, (_, index) =>
    dayCell(table, road, calendar, calendar.named(first + index)),
  )
}

/** Two rows that start with the day's own week, or its own ten days. */
function strip({ reckoning }: CampaignCalendar, { epoch, column, day }: NamedDay): NamedMonth {
  const { name, week } = reckoning.monthAt(epoch)
  const isWeekly = column !== null && week.length >= 5 && week.length <= DAYS_A_ROW
  const [row, before] = isWeekly ? [week.length, column] : [DAYS_A_ROW, (day - 1) % DAYS_A_ROW]
  const days = Array.from({ length: 2 * row }, (_, index) =>
    reckoning.dayAt(epoch - before + index),
  )
  return { name, week: isWeekly ? week : [], days }
}

export function calendarView(
  table: CampaignTable,
  span: CalendarSpan,
  around: number | null,
): CalendarView {
  const road = roadOf(table)
  const calendar = calendarOf(table.records, table.ruleset)
  const { reckoning, firstEpoch, definition } = calendar
  const today = dayOf(table.now)
  const day = around ?? today
  const named = calendar.named(day)
  const months = {
    days: () => [strip(calendar, named)],
    month: () => [reckoning.monthAt(named.epoch)],
    year: () => reckoning.yearAt(named.epoch),
  }[span]()
  const epochs = months.flatMap(({ days }) => days.map(({ epoch }) => epoch - firstEpoch))
  const [first = day, last = day] = [epochs[0], epochs.at(-1)]
  const year = numeral(named.year)
  const season = road.travel.seasonOn?.(road.table, day)
  return {
    span,
    title: span === 'year' ? year : named.monthName,
    subtitle: span === 'year' ? definition.name : [year, season].filter(Boolean).join(' · '),
    monthWord: definition.monthWord,
    today,
    previous: first - (span === 'days' ? epochs.length : 1),
    next: last + 1,
    months: months.map(({ name, week, days }) => ({
      name,
      week,
      days: days.map((each) => dayCell(table, road, calendar, each)),
    })),
  }
}
