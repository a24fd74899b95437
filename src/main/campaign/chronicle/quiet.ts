/** The bookkeeping of the road: miles, meals, sleep and weather. */
import { SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import type { JournalEntry } from '@shared/journal'
import type { EventKind, Verb } from '@shared/log'
import { count } from '@shared/words'
import { amounts, talliesOf } from './tallies'

const KINDS: EventKind[] = ['travel', 'supplies', 'character']
const VERBS: Verb[] = ['travelled', 'ate']

/** Nothing in the entry itself is news. What only the GM is told of a day usually is. */
export const looksRoutine = (entry: JournalEntry): boolean =>
  KINDS.includes(entry.kind) &&
  entry.audience === 'everyone' &&
  entry.fightId === null &&
  !['good', 'bad', 'warn'].includes(entry.tone ?? '') &&
  !entry.isStarred &&
  entry.firstText === undefined &&
  (entry.tallies ?? []).every(({ verb }) => VERBS.includes(verb))

/** Those that look routine and came of time passing, unlike a gift or a parting of the ways. */
export function routineAmong(entries: JournalEntry[]): Set<JournalEntry> {
  const passing = entries.filter(({ kind, who }) => kind === 'travel' && who.length === 0)
  const steps = new Set(passing.map(({ step }) => step))
  return new Set(entries.filter((entry) => steps.has(entry.step) && looksRoutine(entry)))
}

/** By the clock, since a night may be logged under the next date. */
export const daysTaken = (entries: JournalEntry[]): number =>
  Math.round(((entries.at(-1)?.at ?? 0) - (entries[0]?.at ?? 0)) / SECONDS_A_DAY)

/** "6 quiet days: 84 miles, 24 rations eaten." */
export function quietSummary(entries: JournalEntry[], isWholeDay = false): string {
  const days = daysTaken(entries)
  const distance = amounts(talliesOf(entries, 'travelled'))
  const food = amounts(talliesOf(entries, 'ate'))
  const spell = isWholeDay ? 'A quiet day' : distance ? 'On the road' : 'All is quiet'
  const what = days > 1 ? count(days, 'quiet day') : spell
  const sums = [distance, food && `${food} eaten`].filter(Boolean).join(', ')
  return sums ? `${what}: ${sums}.` : `${what}.`
}
