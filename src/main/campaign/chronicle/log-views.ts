/** Each reads only as much of the log as it shows, however long the campaign has run. */
import type { RecapView, StoryView } from '@shared/contract/journal'
import type { JournalEntry, LogFilter, Passage } from '@shared/journal'
import { mentionsOf } from '@shared/journal'
import type { Audience } from '@shared/log'
import { wordedFor } from '../audience/words'
import type { CampaignTable } from '../core/campaign-table'
import { recordAt } from '../core/links'
import { currentSessionId } from '../journal/current-session'
import { toldTo } from '../audience/log'
import { isPerson } from './glossary'
import { recapOf, tellingOf } from './recap'
import { headingOf, sessionRow, sessions, standingNow } from '../journal/sessions'
import { looksRoutine } from './quiet'
import { runsOf } from './runs'
import { storyOf } from './story'

const ROWS_EACH_WAY = 60
const MOST_ENTRIES_EACH_WAY = 1500
const MOST_IN_A_RECAP = 5000

function foldsWith(entry: JournalEntry, other?: JournalEntry): boolean {
  if (entry.fightId !== null) return entry.fightId === other?.fightId
  const isOfRoad = entry.kind === 'travel' || entry.step === other?.step
  return isOfRoad && other !== undefined && looksRoutine(entry) && looksRoutine(other)
}

/** A fold is one row, and is not cut in two unless it is very long. */
function firstRows(
  entries: Iterable<JournalEntry>,
  folds: boolean,
): { taken: JournalEntry[]; hasMore: boolean } {
  const taken: JournalEntry[] = []
  let rows = 0
  for (const entry of entries) {
    if (!(folds && foldsWith(entry, taken.at(-1)))) rows++
    if (rows > ROWS_EACH_WAY || taken.length === MOST_ENTRIES_EACH_WAY)
      return { taken, hasMore: true }
    taken.push(entry)
  }
  return { taken, hasMore: false }
}

export function storyView(
  table: CampaignTable,
  filter: LogFilter,
  sought: number | null,
): StoryView {
  const { store, records } = table
  // Someone looking for one kind of thing wants to see each, not a summary.
  const folds = !(filter.kind || filter.characterId || filter.isStarred)
  const around = (folds && sought !== null && store.log.entry(sought)?.retells?.after) || sought
  const earlier = firstRows(store.log.scan(filter, 'back', around ?? undefined), folds)
  const later = firstRows(around === null ? [] : store.log.scan(filter, 'on', around + 1), folds)
  const taken = [...earlier.taken.reverse(), ...later.taken]
  const entries = folds ? store.log.inPlace(taken) : taken

  const passages = runsOf(entries, ({ sessionId }) => sessionId).flatMap((run, index) => {
    const session = records.find(sessions, run[0].sessionId ?? '')
    const title = session ? headingOf(session) : 'Between sessions'
    const heading: Passage = { key: `session ${run[0].id}`, kind: 'session', title }
    const story = storyOf(run, folds ? tellingOf(table, 'gm', session) : undefined)
    return session || index > 0 ? [heading, ...story] : story
  })
  const named = new Map(entries.flatMap(mentionsOf).map(({ kind, id }) => [id, { kind, id }]))
  const linkable = [...named.values()].filter((each) => {
    const who = each.kind === 'character' && table.find(each.id)
    return who ? isPerson(who) : recordAt(table, each)
  })
  return { passages, linkable, hasEarlier: earlier.hasMore, hasLater: later.hasMore }
}

export function recapView(table: CampaignTable, audience: Audience, chosenId?: string): RecapView {
  const { store, records } = table
  const sessionId = chosenId ?? store.log.latest(1)[0]?.sessionId ?? null
  const session = records.find(sessions, sessionId ?? '')
  const entries: JournalEntry[] = []
  for (const entry of store.log.scan({ sessionId: sessionId ?? undefined }, 'back')) {
    if (entry.sessionId !== sessionId && entry.retells) continue
    if (entry.sessionId !== sessionId || entries.length === MOST_IN_A_RECAP) break
    entries.push(entry)
  }
  const hasEnded = session && session.id !== currentSessionId(records)
  const standing = hasEnded ? session.standing : standingNow(table)
  const telling = tellingOf(table, audience, session)
  return {
    ...recapOf(toldTo(audience, entries.reverse()), wordedFor(audience, standing), telling),
    session: session ? wordedFor(audience, sessionRow(session)) : null,
  }
}
