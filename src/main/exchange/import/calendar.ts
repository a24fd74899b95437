import type { ReadCalendar } from '@main/formats/calendars/fantasy-calendar'
import { dayOf, SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import { phaseName } from '@main/rules/core/calendar/moons'
import { clockFace } from '@main/rules/core/calendar/watches'
import type { CalendarEvent } from '@shared/road/calendar'
import { count, folded } from '@shared/words'
import { calendarEvents } from '@main/campaign/road/calendar-records'
import { adoptCalendar } from '@main/campaign/road/time'
import type { Staging, Staged } from './staging'

const keyOf = ({ title, date, repeats }: Omit<CalendarEvent, 'id'>): string =>
  [folded(title), repeats === 'never' ? date.year : repeats, date.month, date.day].join()

export function stageCalendar({ table }: Staging, calendar: ReadCalendar): Staged {
  const { records, store } = table
  const { definition, today, epoch, secondOfDay, events } = calendar
  const warnings = [...calendar.warnings]
  adoptCalendar(records, definition, today)

  // Once play has begun, moving the clock would skip or repeat what passing time does.
  const setsClock = secondOfDay !== undefined && store.log.latest(1).length === 0
  if (setsClock) table.now = dayOf(table.now) * SECONDS_A_DAY + secondOfDay
  else if (secondOfDay !== undefined)
    warnings.push(
      `Its time of day, ${clockFace(secondOfDay)}, was not taken, since play has begun.`,
    )

  const old = Map.groupBy(records.all(calendarEvents), keyOf)
  for (const event of events)
    records.put(calendarEvents, {
      ...event,
      id: old.get(keyOf(event))?.shift()?.id ?? table.newId(),
    })
  const others = [...old.values()].flat().length
  if (others > 0)
    warnings.push(
      `Check the dates of the ${count(others, 'event')} already here: each keeps its month’s number and its day.`,
    )

  const day = dayOf(table.now)
  const names = (all: { name: string }[]): string =>
    all.map(({ name }) => name).join(' · ') || 'None'
  return {
    kind: 'calendar',
    summary: `the calendar “${definition.name}”`,
    warnings,
    facts: [
      [
        'Today',
        [
          table.calendar.dateOf(day).weekday,
          table.calendar.label(day),
          setsClock && clockFace(secondOfDay),
        ]
          .filter(Boolean)
          .join(', '),
      ],
      [
        'Day count',
        `${epoch.toLocaleString('en')}${calendar.isEpochConfirmed ? ', the same as the file’s' : ''}`,
      ],
      ['Months', definition.months.map(({ name, days }) => `${name} (${days})`).join(', ')],
      ['Week', definition.week.join(', ') || 'None'],
      ['Leap days', names(definition.leapDays)],
      [
        'Moons',
        definition.moons.map((moon) => `${moon.name}, ${phaseName(moon, epoch)}`).join('; ') ||
          'None',
      ],
      [
        'Events',
        events.length > 12
          ? String(events.length)
          : names(events.map(({ title }) => ({ name: title }))),
      ],
    ],
  }
}
