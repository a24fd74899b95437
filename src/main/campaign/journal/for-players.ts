import { withNames } from '@shared/journal'
import type { JournalEntry } from '@shared/journal'
import type { Audience, Tally } from '@shared/log'
import { folded } from '@shared/words'

/** These name a foe or a place as the GM knows it, which may not be as the players do. */
const NAMING: Tally['verb'][] = ['fought', 'felled', 'reached']

/** Built field by field, so that anything added to an entry is secret until it is named here. */
function publicEntry(entry: JournalEntry, isKnown: (name: string) => boolean): JournalEntry {
  const { id, step, kind, text, at, writtenAt, date, moment, fightId, sessionId } = entry
  const named = withNames(entry).filter(({ isName }) => isName)
  // New words may have been chosen to leave something out.
  const isTold = ({ verb, what }: Tally): boolean =>
    NAMING.includes(verb)
      ? isKnown(what)
      : entry.firstText === undefined || folded(text).includes(folded(what))
  return {
    id,
    step,
    kind,
    text,
    at,
    writtenAt,
    date,
    moment,
    fightId,
    sessionId,
    audience: 'everyone',
    isStarred: entry.isStarred,
    who: entry.who.filter(({ name }) => named.some((piece) => piece.text === name)),
    tallies: entry.tallies?.filter(isTold),
  }
}

function forPlayers(entries: JournalEntry[]): JournalEntry[] {
  const seen = entries.filter((entry) => entry.audience === 'everyone' && !entry.isCorrected)
  const told = folded(seen.map(({ text }) => text).join(' '))
  const known = new Map<string, boolean>()
  const isKnown = (name: string): boolean => {
    if (!known.has(name)) known.set(name, told.includes(folded(name)))
    return known.get(name) === true
  }
  return seen.map((entry) => publicEntry(entry, isKnown))
}

/** What an audience may know of a stretch of the log. */
export const toldTo = (audience: Audience, entries: JournalEntry[]): JournalEntry[] =>
  audience === 'gm' ? entries : forPlayers(entries)
