import { SECONDS_A_DAY, SECONDS_AN_HOUR } from '@main/rules/core/calendar/calendar'
import { SECONDS_A_WATCH, watchAt } from '@main/rules/core/calendar/watches'
import { clockAt, dueAt, isFull } from '@main/rules/core/clocks'
import { openThreads, segmentsOf, threads } from '@main/rules/core/threads'
import type { Clock, ClockView, Segment, SegmentRow, Thread, ThreadRow } from '@shared/threads'
import type { CampaignTable } from '../core/campaign-table'
import { excerpt } from '../records/rows'
import { briefly, dateAndWatch } from '../road/time'
import { bySoonest } from './timer'

/** The moments at which the four watches begin. */
export const TURNS_OF_DAY = ['dawn', 'noon', 'dusk', 'midnight']

function readingOf({ now, ruleset }: CampaignTable, clock: Clock): string {
  const { steps, filled, secondsAStep, secondsRun } = clock
  if (isFull(clock)) return 'now'
  if (secondsAStep === 0) return `${filled} of ${steps}`
  const left = (steps - filled) * secondsAStep - secondsRun
  const isAtATurn = clock.runsSince !== null && (now + left) % SECONDS_A_WATCH === 0
  const isNamed = isAtATurn && left >= 2 * SECONDS_AN_HOUR && left < SECONDS_A_DAY
  return (isNamed && TURNS_OF_DAY[watchAt(ruleset.travel, now + left)]) || briefly(left)
}

export function clockView(table: CampaignTable, stored: Clock, isSecret: boolean): ClockView {
  const clock = clockAt(stored, table.now)
  const { steps, filled, secondsAStep, whenFull } = clock
  const at = dueAt(clock)
  const isNear =
    at === undefined ? filled > 0 && filled === steps - 1 : at - table.now <= SECONDS_AN_HOUR / 2
  return {
    steps,
    filled,
    secondsAStep,
    whenFull,
    isRunning: at !== undefined,
    reading: readingOf(table, clock),
    due: at === undefined ? null : { at, when: dateAndWatch(table, at) },
    tone: isFull(clock) ? 'bad' : isNear ? 'warn' : isSecret ? 'arcane' : 'plain',
  }
}

export const segmentRow = ({ notes, ...segment }: Segment): SegmentRow => segment

export function threadRow(table: CampaignTable, thread: Thread): ThreadRow {
  const { text, personId, clock, ...rest } = thread
  const person = personId === null ? undefined : table.find(personId)
  return {
    ...rest,
    glimpse: excerpt(text.slice(0, 2000)).replace(/[,:;]$|(?<=\p{L})$/u, '…'),
    person: person ? { id: person.id, name: person.trueName || person.name } : null,
    clock: clock && clockView(table, clock, thread.isSecret),
    segments: segmentsOf(table.records, thread.id).map(segmentRow),
  }
}

export function threadRows(table: CampaignTable, isOpen: boolean): ThreadRow[] {
  const { records } = table
  const isDue = ({ clock }: Thread): number => Number(clock !== null && isFull(clock))
  const listed = isOpen
    ? openThreads(records).sort((a, b) => isDue(b) - isDue(a) || bySoonest(a, b))
    : records.allWith(threads, 'isOpen', false).reverse()
  return listed.map((thread) => threadRow(table, thread))
}

/** A clock that has never been started is only prepared. */
const isUnderWay = ({ clock }: Thread): boolean =>
  clock !== null && (clock.runsSince !== null || clock.filled + clock.secondsRun > 0)

export const clocksUnderWay = (table: CampaignTable): ThreadRow[] =>
  openThreads(table.records)
    .filter(isUnderWay)
    .sort(bySoonest)
    .map((thread) => threadRow(table, thread))
