/** What comes of the clock moving, however the time was spent. */
import { IN_PLAY } from '@shared/characters'
import { DAYS_A_WEEK } from '../calendar/calendar'
import { roadDay } from '../calendar/watches'
import type { Character } from '../character'
import { isDead } from '../incapacity'
import type { Procedure } from '../procedure'
import type { Game } from '../table'
import { passTime } from '../time'
import type { Spent } from '../timer'
import { groupsOf, travellerOf } from './groups'
import { feelWeather, omensToday, today } from './road'
import type { Road } from './road'
import { meetThoseDue, rollAheadIfDue } from './roll-ahead'
import { unattended } from './unattended'

function greetDawn<G extends Game>(road: Road<G>): void {
  const { table, state } = road
  for (const traveller of Object.values(state.travellers)) traveller.beyond = traveller.paid = 0
  for (const group of groupsOf(state)) group.sheltered = 0
  for (const { label } of omensToday(road)) {
    table.log({ kind: 'travel', audience: 'everyone', text: `${label} today.`, tone: 'arcane' })
  }
  for (const { title, notes, isSecret } of road.eventsOn(today(road))) {
    const text = `Today: ${title}`
    const audience = isSecret ? 'gm' : 'everyone'
    table.log({ kind: 'travel', text, detail: notes || undefined, audience, tone: 'warn' })
    road.notes.push({ text, tone: 'plain', stops: true })
  }
}

function countCare<G extends Game>(
  road: Road<G>,
  who: Character<G['sheet']>,
  days: number,
  isCaredFor: boolean,
): void {
  if (!isCaredFor && !road.state.travellers[who.id]) return
  const traveller = travellerOf(road.state, who)
  const cared = isCaredFor ? traveller.caredDays + days : 0
  traveller.caredDays = cared % DAYS_A_WEEK
  if (isCaredFor) road.travel.convalesce?.(road.table, who, Math.floor(cared / DAYS_A_WEEK))
}

/** Anyone of whom `spent` says nothing has rested: under care, if convalescing or in the pool. */
export function* moveClock<G extends Game>(
  road: Road<G>,
  to: number,
  spent: (who: Character) => Spent | undefined,
  yesterday = today(road),
): Procedure {
  const { table, travel } = road
  const days = roadDay(travel, to) - yesterday
  const spentBy = (who: Character): Spent => {
    const isCaredFor = who.presence === 'convalescing' || who.role === 'reserve'
    return spent(who) ?? { isResting: true, isCaredFor, nightsSlept: days }
  }
  yield* passTime(table, to - table.now, spentBy)
  if (days > 0) {
    for (const who of table.characters(...IN_PLAY, 'reserve')) {
      if (who.presence === 'away' || isDead(table, who)) continue
      countCare(road, who, days, spentBy(who).isCaredFor)
    }
    greetDawn(road)
  }
  feelWeather(road)
  yield* unattended(rollAheadIfDue(road))
  meetThoseDue(road)
}
