import { z } from 'zod'
import { collection, single } from '@main/rules/core/records'
import { calendarSchema, eventSchema } from '@shared/road/calendar'
import { randomTableSchema } from '@shared/road/random-tables'

export const calendarChoice = single({
  kind: 'calendar',
  noun: 'calendar',
  schema: z.object({
    /** Null is the ruleset's own. */
    definition: calendarSchema.nullable().default(null),
    /** The calendar's count on day 0 of the clock. Null is the ruleset's first day. */
    firstEpoch: z.int().nullable().default(null),
  }),
})

export const calendarEvents = collection({
  kind: 'calendar-event',
  noun: 'event',
  schema: eventSchema,
  title: 'title',
  prose: ['notes'],
})

export const randomTables = collection({
  kind: 'random-table',
  noun: 'random table',
  schema: randomTableSchema,
  title: 'name',
  prose: ['rows.*.text'],
})
