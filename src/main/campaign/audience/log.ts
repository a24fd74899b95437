/** The players' log, built field by field: anything added to an entry is secret until named here. */
import type { JournalEntry } from '@shared/journal'
import { weightOf } from '@shared/log'
import type { Audience, Named, Tally } from '@shared/log'
import { folded } from '@shared/words'
import { publicWords } from './words'

const publicName = ({ id, name }: Named): Named => ({ id, name: publicWords(name) })

const publicTally = ({ verb, what, amount, ref, who }: Tally): Tally => ({
  verb,
  what: publicWords(what),
  amount,
  ref,
  who: who && publicName(who),
})

/** Undefined if the players are told nothing of it. */
function publicEntry(entry: JournalEntry): JournalEntry | undefined {
  const { id, step, kind, at, writtenAt, fightId, sessionId } = entry
  const isWhole = entry.audience === 'everyone'
  const text = publicWords((isWhole ? entry.text : entry.instead) ?? '')
  if (entry.isCorrected || !/[\p{L}\p{N}\p{So}]/u.test(text)) return undefined

  // Other words than those first written were chosen to leave something out.
  const words = folded(text)
  const isSaid = (name: string): boolean => name !== '' && words.includes(folded(name))
  const mayBeTold = ({ isSecret }: Named): boolean => isWhole || !isSecret
  const isAsWritten = isWhole && entry.firstText === undefined
  return {
    id,
    step,
    kind,
    text,
    at,
    writtenAt,
    fightId,
    sessionId,
    date: publicWords(entry.date),
    moment: entry.moment,
    audience: 'everyone',
    tone: isWhole ? entry.tone : 'bad',
    weight: isWhole || isSaid(entry.stressed ?? '') ? weightOf(entry) : undefined,
    isStarred: entry.isStarred,
    who: entry.who
      .filter(mayBeTold)
      .map(publicName)
      .filter(({ name }) => isSaid(name)),
    about: entry.about
      ?.filter(mayBeTold)
      .map((mention) => ({ kind: mention.kind, ...publicName(mention) }))
      .filter(({ name }) => isSaid(name)),
    tallies: entry.tallies
      ?.filter(({ isSecret }) => !isSecret)
      .map(publicTally)
      .filter(({ what, who }) => isAsWritten || (isSaid(what) && (!who || isSaid(who.name)))),
  }
}

/** A foe who was tallied with no reference, as in format 1, counts if that fight's lines name them. */
function withoutNamelessFoes(entries: JournalEntry[]): JournalEntry[] {
  const named = new Set(
    entries.flatMap(({ fightId, who }) =>
      who.map(({ name }) => `${fightId} ${name.replace(/ \d+$/, '')}`),
    ),
  )
  return entries.map((entry) => ({
    ...entry,
    tallies: entry.tallies?.filter(
      ({ verb, what, ref }) =>
        ref ?? (!['fought', 'felled'].includes(verb) || named.has(`${entry.fightId} ${what}`)),
    ),
  }))
}

/** What an audience may know of a stretch of the log. */
export const toldTo = (audience: Audience, entries: JournalEntry[]): JournalEntry[] =>
  audience === 'gm'
    ? entries
    : withoutNamelessFoes(entries.flatMap((entry) => publicEntry(entry) ?? []))
