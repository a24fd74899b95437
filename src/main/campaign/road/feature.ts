import { dawnOf } from '@main/rules/core/calendar/watches'
import type { roadRequests } from '@shared/contract/road'
import { view } from '../core/feature'
import type { Feature } from '../core/feature'
import { calendarHandlers } from './calendar'
import { calendarChoice, calendarEvents, randomTables } from './calendar-records'
import { groupActions } from './group-actions'
import { landMakerButton, makeLandAction } from './made-land'
import { overlandHandlers } from './overland'
import { roadPhrases } from './phrases'
import { planHandlers } from './plan'
import * as records from './records'
import { revealPlaceAction, revealPlacePhrase } from './reveal-place'
import { addSample } from './sample'
import { clockView, suppliesView } from './status'
import { timeActions, watchTimer } from './time-actions'
import { wildActions } from './wild-actions'
import { wildsHandlers } from './wilds'

export const roadFeature: Feature<typeof roadRequests> = {
  handlers: {
    'road.clock': view(clockView),
    'road.supplies': view(suppliesView),
    ...planHandlers,
    ...calendarHandlers,
    ...overlandHandlers,
    'overland.maker': view(landMakerButton),
    ...wildsHandlers,
  },
  kinds: () => [calendarChoice, calendarEvents, randomTables, ...Object.values(records)],
  actions: [...timeActions, ...groupActions, ...wildActions, makeLandAction, revealPlaceAction],
  phrases: [...roadPhrases, revealPlacePhrase],
  timers: [watchTimer],
  initialise(table) {
    const { travel } = table.ruleset
    table.now = dawnOf(travel)
    Object.assign(table.records.the(records.roadState).main, travel.start)
  },
  addSample,
}
