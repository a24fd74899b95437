/** One day in full, its events, and the choice of calendar. */
import type { TableAction } from '@main/rules/core/action'
import { fenestra, gregorian } from '@main/rules/core/built-in-calendars'
import { dayOf, SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import { phaseName } from '@main/rules/core/calendar/moons'
import { LONGEST_DOWNTIME_DAYS, LONGEST_JOURNEY_DAYS } from '@main/rules/core/road/journey'
import { today } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import type { Travel } from '@main/rules/core/travel'
import { roadDay } from '@main/rules/core/calendar/watches'
import type { Button } from '@shared/calls'
import type { roadRequests } from '@shared/contract/road'
import type { CalendarSetup, DayView } from '@shared/road/views'
import { count } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { command, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { calendarEvents } from './calendar-records'
import { calendarView } from './calendar-view'
import { diary } from './records'
import { roadOf } from './road-of'
import { adoptCalendar, calendarOf, watchName } from './time'
import { correctDateAction, downtimeAction, passDaysAction } from './time-actions'

function waysToReach(road: Road, day: number): Button[] {
  const ahead = day - today(road)
  const way = (
    label: string,
    { id }: TableAction<CampaignTable>,
    days: number,
    isOpen: boolean,
  ): Button[] => (isOpen ? [{ label, call: { id, answers: { days } }, instant: true }] : [])
  const correction = day - dayOf(road.table.now)
  return [
    ...way(
      'Keep the routine until then',
      passDaysAction,
      ahead,
      ahead > 0 && ahead <= LONGEST_JOURNEY_DAYS,
    ),
    ...way(
      'Downtime until then',
      downtimeAction,
      ahead,
      ahead > 0 && ahead <= LONGEST_DOWNTIME_DAYS,
    ),
    ...way('Correct the date to this', correctDateAction, correction, correction !== 0),
  ]
}

function dayView(table: CampaignTable, day: number): DayView {
  const { records, ruleset, store } = table
  const road = roadOf(table)
  const calendar = calendarOf(records, ruleset)
  const { year, month, day: place, epoch, weekday } = calendar.named(day)
  const page = records.find(diary, `${day}`)
  const facts = [
    page?.weather,
    ...(road.travel.omensOn?.(table, day) ?? []).map(({ label }) => label),
    ...calendar.definition.moons.map((moon) => `${moon.name}: ${phaseName(moon, epoch)}`),
    page?.miles ? count(page.miles, 'mile') : '',
    ...Object.entries(page?.used ?? {}).map(([many, amount]) => `Used ${many}: ${amount}`),
    ...Object.entries(page?.short ?? {}).map(([many, amount]) => `Short of ${many}: ${amount}`),
    ...(page?.marks ?? []),
    ...(page?.secrets ?? []),
    ...road.state.encounters
      .filter(({ at }) => roadDay(road.travel, at) === day)
      .map(({ at, text }) => `Secret, ${watchName(ruleset, at).toLowerCase()}: ${text}`),
  ]
  return {
    label: [weekday, calendar.label(day)].filter(Boolean).join(', '),
    date: { year, month, day: place },
    daysAhead: day - dayOf(table.now),
    facts: facts.flatMap((fact) => fact || []),
    events: road.eventsOn(day),
    entries: store.log
      .between(day * SECONDS_A_DAY, (day + 1) * SECONDS_A_DAY)
      .map(({ id, moment, text, audience }) => ({ id, moment, text, isSecret: audience === 'gm' })),
    buttons: waysToReach(road, day),
  }
}

function inStepWithToday(travel: Travel): CalendarSetup['inStep'] {
  const now = new Date()
  const date = travel.dateOnRealDay?.(now.getFullYear(), now.getMonth() + 1, now.getDate())
  return date ? { calendar: travel.calendar().name, date } : null
}

export const calendarHandlers = {
  'calendar.view': view((table, { span, day }) => calendarView(table, span, day)),
  'calendar.day': view((table, { day }) => dayView(table, day)),
  'calendar.setup': view((table) => {
    const calendar = calendarOf(table.records, table.ruleset)
    const { year, month, day } = calendar.named(dayOf(table.now))
    const builtIn = [fenestra(), gregorian()]
    return {
      definition: calendar.definition,
      today: { year, month, day },
      builtIn,
      inStep: inStepWithToday(table.ruleset.travel),
    }
  }),
  'calendar.adopt': command('Change the calendar', (table, { definition, today }) => {
    adoptCalendar(table.records, definition, today)
    const date = table.calendar.label(dayOf(table.now))
    table.log({
      kind: 'ruling',
      audience: 'everyone',
      text: `By the ${definition.name} calendar, today is ${date}.`,
    })
  }),
  'event.save': command('Save an event', (table, { event }) => {
    calendarOf(table.records, table.ruleset).dayOn(event.date)
    table.records.put(calendarEvents, { ...event, id: event.id || table.newId() })
  }),
  'event.remove': command('Remove an event', ({ records }, { id }) =>
    records.remove(calendarEvents, id),
  ),
} satisfies Partial<Handlers<typeof roadRequests>>
