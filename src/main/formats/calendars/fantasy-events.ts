import MarkdownIt from 'markdown-it'
import { z } from 'zod'
import type { Reckoning } from '@main/rules/core/calendar/reckoning'
import { eventSchema } from '@shared/road/calendar'
import type { CalendarDate, CalendarEvent } from '@shared/road/calendar'
import { count, folded } from '@shared/words'
import { tried } from '../core/faults'

import { quoted } from '../core/text'
import { fantasyEvent } from './fantasy-schema'
import type { FantasyCalendar, FantasyEvent } from './fantasy-schema'

export type NewEvent = Omit<CalendarEvent, 'id'>

const YEARS_SEARCHED = 8

const { unescapeAll } = new MarkdownIt().utils

/** "Month is exactly 3", and the "and" between two such. Any other rule is beyond us. */
const simpleRule = z.array(
  z.union([
    z.tuple([z.literal('&&')]),
    z.tuple([
      z.enum(['Year', 'Month', 'Day']),
      z.literal(['0', 0]),
      z.tuple([z.coerce.number().int()]),
    ]),
  ]),
)

/** A description is HTML from anywhere. Only its words are kept. */
const wordsOf = (html: string): string =>
  html
    .replace(/<(script|style)\b[^]*?(<\/\1>|$)/gi, '')
    .replace(/<(br|\/p|\/div|\/li|\/h\d)\b[^<>]*>/gi, '\n')
    .replace(/<[a-z/!][^<>]*>/gi, '')
    .replace(/&#?\w+;/g, unescapeAll)
    .replace(/\n{3,}/g, '\n\n')
    .trim()

function whenOf(
  { data }: FantasyEvent,
  reckoning: Reckoning,
  today: CalendarDate,
): Pick<NewEvent, 'date' | 'repeats'> | undefined {
  const terms = new Map(
    simpleRule.safeParse(data.conditions).data?.map(([what, , values]) => [what, values?.[0]]),
  )
  const [year = terms.get('Year'), month = terms.get('Month'), day = terms.get('Day')] = data.date
  if (day === undefined) return undefined
  if (year !== undefined)
    return month === undefined ? undefined : { date: { year, month, day }, repeats: 'never' }
  // It has always happened, so it starts from the last year before this one that has such a day.
  const dates = Array.from({ length: YEARS_SEARCHED }, (_, back) => ({
    year: today.year - 1 - back,
    month: month ?? 0,
    day,
  }))
  const date = dates.find((each) => reckoning.find(each)) ?? {
    year: today.year,
    month: month ?? 0,
    day,
  }
  return { date, repeats: month === undefined ? 'monthly' : 'yearly' }
}

/** An event names its category by number, or as "secular-holidays". */
function isHidden(event: FantasyEvent, file: FantasyCalendar): boolean {
  const slug = (name: string): string => folded(name).replace(/[^\p{L}\p{N}]/gu, '')
  const named = event.event_category_id ?? event.category
  const inHiddenCategory = [...file.categories, ...file.event_categories].some(
    ({ id, name, category_settings: { hide } }) =>
      hide && named !== undefined && (named === id || slug(named) === slug(name)),
  )
  const { hide, hide_full: hidesFully } = event.settings
  return file.static_data.settings.hide_events || hide || hidesFully || inHiddenCategory
}

export function readEvents(
  file: FantasyCalendar,
  reckoning: Reckoning,
  today: CalendarDate,
): { events: NewEvent[]; warnings: string[] } {
  const warnings: string[] = []
  const events = file.events.flatMap((each, index): NewEvent[] => {
    const { value: event, fault } = tried(fantasyEvent, each)
    const called = `The event ${event?.name ? quoted(event.name) : `numbered ${index + 1}`}`
    const leftOut = (why: string): [] => (warnings.push(`${called} was left out: ${why}.`), [])
    if (!event) return leftOut(fault)
    const when = whenOf(event, reckoning, today)
    if (!when) return leftOut('it follows a rule, not a date')
    if (!reckoning.find(when.date)) return leftOut('the calendar has no such day')
    const made = tried(eventSchema.omit({ id: true }), {
      ...when,
      title: event.name,
      notes: wordsOf(event.description),
      isSecret: isHidden(event, file),
    })
    if (!made.value) return leftOut(made.fault)
    const { has_duration: isLong, duration } = event.data
    if (isLong && duration > 1)
      warnings.push(`${called} lasts ${count(duration, 'day')}. Only the first is marked.`)
    return [made.value]
  })
  return { events, warnings }
}
