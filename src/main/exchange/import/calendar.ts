import { isDeepStrictEqual } from 'node:util'
import type { ReadCalendar } from '@main/formats/calendars/calendar'
import { dayOf, SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import { phaseName } from '@main/rules/core/calendar/moons'
import { clockFace } from '@main/rules/core/calendar/watches'
import type { CalendarEvent } from '@shared/road/calendar'
import { count } from '@shared/words'
import { calendarChoice, calendarEvents } from '@main/campaign/road/calendar-records'
import { adoptCalendar } from '@main/campaign/road/time'
import { Replacements } from './replacements'
import type { Staging, Staged } from './staging'

const LONGEST_TITLE = 200

type NewEvent = Omit<CalendarEvent, 'id'>

/** Events of one name on different days are different events. */
const dayKey = ({ date, repeats }: NewEvent): string =>
  [repeats === 'never' ? date.year : repeats, date.month, date.day].join()

/** Returns the warnings. */
function addEvents(staging: Staging, events: NewEvent[]): string[] {
  const { table } = staging
  const here = table.records.all(calendarEvents)
  const replacements = new Replacements<CalendarEvent>(staging, calendarEvents, {
    here,
    nameOf: ({ title }) => title,
    longestName: LONGEST_TITLE,
    groupOf: dayKey,
  })
  const others = new Set(here.map(({ id }) => id))
  for (const event of events) {
    const { old, name, keep } = replacements.match({
      name: event.title,
      group: dayKey(event),
      equals: (other) => isDeepStrictEqual(other, { ...other, ...event }),
    })
    const id = old?.id ?? table.newId()
    keep({ ...old, ...event, id, title: name })
    others.delete(id)
  }
  const check = `Check the dates of the ${count(others.size, 'event')} already here: each keeps its month’s number and its day.`
  return [...replacements.warnings(), ...(others.size > 0 ? [check] : [])]
}

export function stageCalendar(staging: Staging, calendar: ReadCalendar): Staged {
  const { table } = staging
  const { records, store } = table
  const { definition, today, epoch, secondOfDay, events } = calendar
  const warnings = [...calendar.warnings]
  const own = records.the(calendarChoice).definition
  if (own) warnings.unshift(`Replaces the calendar “${own.name}”, and today’s date.`)
  adoptCalendar(records, definition, today)

  // Once play has begun, moving the clock would skip or repeat what passing time does.
  const setsClock = secondOfDay !== undefined && store.log.latest(1).length === 0
  if (setsClock) table.now = dayOf(table.now) * SECONDS_A_DAY + secondOfDay
  else if (secondOfDay !== undefined)
    warnings.push(
      `Its time of day, ${clockFace(secondOfDay)}, was not taken, since play has begun.`,
    )

  warnings.push(...addEvents(staging, events))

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
      [
        'Leap days',
        names(
          definition.leapDays.map(({ name, month }) => ({
            name: name || `One in ${definition.months[month]?.name}`,
          })),
        ),
      ],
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
