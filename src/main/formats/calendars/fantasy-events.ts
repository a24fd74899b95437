import { z } from 'zod'
import { folded } from '@shared/words'
import type { GivenEvent } from './calendar'
import type { FantasyCalendar, FantasyEvent } from './fantasy-schema'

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

function dateOf({ data }: FantasyEvent): GivenEvent['date'] {
  const terms = new Map(
    simpleRule.safeParse(data.conditions).data?.map(([what, , values]) => [what, values?.[0]]),
  )
  const [year = terms.get('Year'), month = terms.get('Month'), day = terms.get('Day')] = data.date
  return { year, month, day }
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

export const eventOf = (event: FantasyEvent, file: FantasyCalendar): Omit<GivenEvent, 'title'> => ({
  html: event.description,
  date: dateOf(event),
  isSecret: isHidden(event, file),
  isLong: event.data.has_duration && event.data.duration > 1,
})
