/** The state of a journey, to be carried on with a pencil. */
import { paperDay } from '@main/campaign/audience/calendar'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { dayCells } from '@main/campaign/road/calendar-view'
import { roadOf } from '@main/campaign/road/road-of'
import { clockView, suppliesView } from '@main/campaign/road/status'
import { groupName, groupsOf, groupWithId, membersOf } from '@main/rules/core/road/groups'
import { WATCHES } from '@main/rules/core/calendar/watches'
import type { TravelGroup } from '@shared/print/printouts'
import { capitalised, numeral } from '@shared/words'
import type { Printable } from './printable'

const DAYS_SHOWN = 28

function travelGroup(table: CampaignTable, id: string): TravelGroup {
  const road = roadOf(table)
  const { travel, state } = road
  const group = groupWithId(state, id)
  const stores = [travel.food, ...(travel.light ? [travel.light] : [])]
  const storeNames = stores.map(({ many }) => capitalised(many))
  const measures = travel.measures.filter(({ label }) => !storeNames.includes(label))
  const name = groupName(road, group)
  const { supplies = [] } = suppliesView(table).find((each) => each.name === name) ?? {}
  return {
    name,
    supplies: supplies.map(({ text, lasts }) => `${text} (${lasts})`),
    stores: storeNames,
    measures: measures.map(({ label }) => label),
    travellers: membersOf(road, group).map((who) => ({
      name: who.name,
      held: stores.map((store) => store.held(who.sheet)),
      measured: measures.map((measure) => numeral(measure.of(table, who))),
    })),
  }
}

export const travel: Printable = {
  choices(table) {
    const road = roadOf(table)
    return groupsOf(road.state).map((group) => ({
      id: group.id,
      label: groupName(road, group),
      group: 'On the road',
      isUsual: true,
    }))
  },

  compose(table, { ids, audience }) {
    const { day, fullDate, moment, season, sky } = clockView(table)
    return {
      title: 'Travel sheet',
      matter: {
        kind: 'travel',
        date: fullDate,
        conditions: [moment, season, ...sky.map(({ label }) => label)].filter(Boolean),
        watches: [...WATCHES],
        groups: ids.map((id) => travelGroup(table, id)),
        days: dayCells(table, day, DAYS_SHOWN).map((cell) => paperDay(cell, audience)),
      },
    }
  },
}
