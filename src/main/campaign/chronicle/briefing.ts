/** The next-session page, which writes itself. */
import { SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import { isDead } from '@main/rules/core/incapacity'
import { groupName, groupsOf, membersOf } from '@main/rules/core/road/groups'
import { daysOfFood, eats } from '@main/rules/core/road/stores'
import { party } from '@main/rules/core/table'
import type { Briefing, BriefingLine, BriefingPart } from '@shared/briefing'
import { characterRef } from '@shared/log'
import type { Audience } from '@shared/log'
import { ref } from '@shared/ref'
import type { ThreadRow } from '@shared/threads'
import { capitalised, count, numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { currentSessionId } from '../journal/current-session'
import { nextPlan, plans } from '../journal/plans'
import { sessions } from '../journal/sessions'
import { roadOf } from '../road/road-of'
import { clockView } from '../road/status'
import { threadRows } from '../threads/views'
import { recapView } from './log-views'
import { nearby, whereEveryoneIs } from './surroundings'

const MOST_LINES = 10
const DAYS_AHEAD = 14
const FEW_DAYS_OF_FOOD = 3

/** The session that has last ended, or else whatever has been played. */
function lastTime(table: CampaignTable, audience: Audience): BriefingLine[] {
  const underWay = currentSessionId(table.records)
  const last = table.records.all(sessions).findLast(({ id }) => id !== underWay)
  const { lines, highlights } = recapView(table, audience, last?.id)
  const told = [...lines, ...highlights.map((text) => ({ label: '★', text }))]
  // A date, with nothing that happened on it, is no recap.
  return told.length > 1 ? told : []
}

function needs(table: CampaignTable): BriefingLine[] {
  const road = roadOf(table)
  const hurt = party(table)
    .filter((who) => !isDead(table, who))
    .flatMap((who) => {
      const { gauges, conditions } = table.ruleset.views.standing(table, who)
      const worn = gauges.filter(({ value, max, fillsUp }) => (fillsUp ? value > 0 : value < max))
      const words = [
        ...worn.map(({ label, value, max }) => `${label} ${numeral(value)}/${max}`),
        ...new Set([...conditions, ...who.conditions]),
      ]
      return words.length > 0
        ? { label: who.name, to: characterRef(who), text: words.join(', ') }
        : []
    })
  const hungry = groupsOf(road.state).flatMap((group) => {
    const members = membersOf(road, group)
    const days = daysOfFood(road, group)
    const isFed = group.home === 'board' || !members.some((who) => eats(road, who))
    if (isFed || days > FEW_DAYS_OF_FOOD) return []
    const text = days === 0 ? 'Not enough food for today' : `Food for ${count(days, 'day')}`
    return { label: capitalised(groupName(road, group)), text, isUrgent: days === 0 }
  })
  return [...hungry, ...hurt]
}

const lineOf = ({ id, title, isSecret }: ThreadRow, text: string): BriefingLine => ({
  label: title,
  to: ref('thread', id),
  text,
  isSecret,
})

function openLine(thread: ThreadRow): BriefingLine {
  const { kind, person, clock, segments } = thread
  const ready = segments.find(({ state }) => state === 'ready')
  const words = [
    capitalised(kind),
    person?.name,
    clock && !clock.due && clock.reading,
    ready && `next: ${ready.title}${ready.region && ` (${ready.region})`}`,
  ]
  return { ...lineOf(thread, words.filter(Boolean).join(', ')), isUrgent: clock?.tone === 'bad' }
}

/** Clocks that are running, however far off, and the calendar's events of the next fortnight. */
function fallingDue(table: CampaignTable, threads: ThreadRow[]): BriefingLine[] {
  const road = roadOf(table)
  const { day: today } = clockView(table)
  const clocks = threads.flatMap((thread) => {
    const due = thread.clock?.due
    return due ? { at: due.at, line: lineOf(thread, `${due.when} (${thread.clock?.reading})`) } : []
  })
  const events = Array.from({ length: DAYS_AHEAD }, (_, ahead) =>
    road.eventsOn(today + ahead).map(({ title, isSecret }) => {
      const when = ahead === 0 ? 'today' : count(ahead, 'day')
      const text = `${table.calendar.label(today + ahead)} (${when})`
      return { at: (today + ahead) * SECONDS_A_DAY, line: { label: title, text, isSecret } }
    }),
  ).flat()
  // An event that repeats is listed once.
  const firsts = [...Map.groupBy(events, ({ line }) => line.label).values()].flatMap(
    ([first]) => first ?? [],
  )
  return [...clocks, ...firsts].sort((a, b) => a.at - b.at).map(({ line }) => line)
}

const partsOf = (all: Record<string, BriefingLine[]>): BriefingPart[] =>
  Object.entries(all)
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => ({
      title,
      lines: lines.slice(0, MOST_LINES),
      more: Math.max(0, lines.length - MOST_LINES),
    }))

/** The players' has only their own recap. */
export function briefingOf(table: CampaignTable, audience: Audience): Briefing {
  const { records } = table
  const latest = records.all(sessions).at(-1)?.number ?? 0
  const { fullDate, moment } = clockView(table)
  const top = {
    heading: `Session ${currentSessionId(records) ? latest : latest + 1}`,
    date: `${fullDate}, ${moment.toLowerCase()}`,
  }
  if (audience !== 'gm')
    return { ...top, parts: partsOf({ 'Last time': lastTime(table, audience) }), plan: null }

  const [threads, plan] = [threadRows(table, true), nextPlan(records)]
  return {
    ...top,
    parts: partsOf({
      'Where everyone is': whereEveryoneIs(table),
      'Last time': lastTime(table, audience),
      'Hurt or hungry': needs(table),
      'Falling due': fallingDue(table, threads),
      'Still open': threads.filter(({ clock }) => !clock?.due).map(openLine),
      Nearby: nearby(table),
    }),
    plan: plan ? { ref: ref(plans.kind, plan.id), text: plan.text } : null,
  }
}
