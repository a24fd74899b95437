/** What comes of the clock moving, however the time was spent. */
import { DAYS_A_WEEK } from '../calendar/calendar'
import type { Character } from '../character'
import { isDead } from '../incapacity'
import type { Procedure } from '../procedure'
import type { Game } from '../table'
import type { Period, Span } from '../travel'
import { groupsOf, wayfarerOf } from './groups'
import { feelWeather, omensToday, today } from './road'
import type { Road } from './road'
import { meetThoseDue, rollAheadIfDue } from './roll-ahead'
import { unattended } from './unattended'

export type Spent = Omit<Span, keyof Period>

function greetDawn<G extends Game>(road: Road<G>): void {
  const { table, state } = road
  for (const wayfarer of Object.values(state.wayfarers)) wayfarer.beyond = wayfarer.paid = 0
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
  if (!isCaredFor && !road.state.wayfarers[who.id]) return
  const wayfarer = wayfarerOf(road.state, who)
  const cared = isCaredFor ? wayfarer.caredDays + days : 0
  wayfarer.caredDays = cared % DAYS_A_WEEK
  if (isCaredFor) road.travel.convalesce?.(road.table, who, Math.floor(cared / DAYS_A_WEEK))
}

/** Anyone of whom `spent` says nothing has rested: under care, if convalescing or in the pool. */
export function* moveClock<G extends Game>(
  road: Road<G>,
  to: number,
  spent: (who: Character<G['sheet']>) => Spent | undefined,
): Procedure {
  const { table, travel } = road
  const [from, yesterday] = [table.now, today(road)]
  table.now = to
  const days = today(road) - yesterday
  for (const who of table.characters('player', 'companion', 'reserve', 'foe', 'bystander')) {
    if (isDead(table, who)) continue
    if (who.presence === 'away') {
      travel.whileAway?.(table, who, { from, to })
      continue
    }
    const isCaredFor = who.presence === 'convalescing' || who.role === 'reserve'
    const span = { from, to, ...(spent(who) ?? { isResting: true, isCaredFor, nightsSlept: days }) }
    yield* travel.timePasses(table, who, span)
    if (days > 0) countCare(road, who, days, span.isCaredFor)
  }
  if (days > 0) greetDawn(road)
  feelWeather(road)
  yield* unattended(rollAheadIfDue(road))
  meetThoseDue(road)
}
