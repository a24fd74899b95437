/** The clock and the supplies, which the players may see too. */
import { dayOf } from '@main/rules/core/calendar/calendar'
import { groupName, groupsOf, membersOf } from '@main/rules/core/road/groups'
import { omensNow, omensToday } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import type { Group } from '@main/rules/core/road-state'
import { daysOfFood, heldIn, MOST_DAYS_COUNTED, packsOf } from '@main/rules/core/road/stores'
import type { Travel } from '@main/rules/core/travel'
import { watchAt } from '@main/rules/core/calendar/watches'
import type { ClockView, GroupSupplies, Sign, Supply } from '@shared/road/views'
import { count } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { roadOf } from './road-of'
import { calendarOf, watchName } from './time'

/** The GM's own tables may name weather that the ruleset does not know. */
export const weatherSign = (travel: Travel, label: string): Sign | null =>
  label
    ? { label, icon: travel.weathers().find((each) => each.label === label)?.icon ?? 'sun-cloud' }
    : null

export function clockView(table: CampaignTable): ClockView {
  const { records, ruleset } = table
  const { travel } = ruleset
  const road = roadOf(table)
  const calendar = calendarOf(records, ruleset)
  const day = dayOf(table.now)
  const weather = weatherSign(travel, road.state.weather)
  const omens = omensToday(road).filter(({ label }) => omensNow(road).includes(label))
  return {
    day,
    date: calendar.shortLabel(day),
    fullDate: [calendar.dateOf(day).weekday, calendar.label(day)].filter(Boolean).join(', '),
    moment: watchName(ruleset, table.now),
    watch: watchAt(travel, table.now),
    watchWord: travel.watchWord,
    season: travel.seasonOn?.(table, day) ?? '',
    sky: [...(weather ? [weather] : []), ...omens.map(({ label, icon }) => ({ label, icon }))],
  }
}

function suppliesOf(road: Road, group: Group): Supply[] {
  const { food, light, watchWord } = road.travel
  const members = membersOf(road, group)
  const packs = packsOf(road, group)
  const days = daysOfFood(road, group)
  const rations = heldIn(food, packs)
  const noDays = rations > 0 ? 'some have none' : 'none left'
  const meals: Supply = {
    icon: food.icon,
    text: count(rations, food.one, food.many),
    lasts: days === MOST_DAYS_COUNTED ? 'plenty' : days > 0 ? count(days, 'day') : noDays,
    tone: days === 0 ? 'bad' : days <= 3 ? 'warn' : 'good',
  }
  if (!light) return [meals]
  const lights = heldIn(light, packs)
  const watches = Math.floor(lights / light.neededBy(members.length))
  const text = count(lights, light.one, light.many)
  const lasts = watches > 0 ? count(watches, watchWord) : 'too few'
  return [meals, { icon: light.icon, text, lasts, tone: watches > 0 ? 'good' : 'plain' }]
}

export function suppliesView(table: CampaignTable): GroupSupplies[] {
  const road = roadOf(table)
  return groupsOf(road.state)
    .filter((group) => membersOf(road, group).length > 0)
    .map((group) => ({ name: groupName(road, group), supplies: suppliesOf(road, group) }))
}
