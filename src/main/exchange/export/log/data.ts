/** The log for spreadsheets and for programs. */
import { SECONDS_A_MINUTE } from '@main/rules/core/calendar/calendar'
import type { JournalEntry } from '@shared/journal'
import { KIND_NAMES } from '@shared/journal'
import { picturesIn } from '@shared/markdown/references'
import { writeDelimited } from '@main/formats/sheets/delimited'
import type { Chapter, Edition } from './edition'

const COLUMNS = ['Session', 'Date', 'Time', 'Kind', 'Who', 'Text', 'Starred', 'Written']
const GM_COLUMNS = ['Audience', 'Detail', 'Corrected']

const yes = (flag?: boolean): string => (flag ? 'yes' : '')

const written = ({ writtenAt }: JournalEntry): string => new Date(writtenAt).toISOString()

export function csvOf({ chapters, audience }: Edition): string {
  const isGm = audience === 'gm'
  const row = ({ session }: Chapter, entry: JournalEntry): (string | number)[] => [
    session?.number ?? '',
    entry.date,
    entry.moment,
    KIND_NAMES[entry.kind],
    entry.who.map(({ name }) => name).join('; '),
    entry.text,
    yes(entry.isStarred),
    written(entry),
    ...(isGm
      ? [
          entry.audience === 'gm' ? 'GM only' : 'Everyone',
          entry.detail ?? '',
          yes(entry.isCorrected),
        ]
      : []),
  ]
  const rows = chapters.flatMap((chapter) => chapter.entries.map((entry) => row(chapter, entry)))
  return writeDelimited([isGm ? [...COLUMNS, ...GM_COLUMNS] : COLUMNS, ...rows], ',')
}

export function jsonOf({ campaign, ruleset, audience, chapters, notes, picture }: Edition): string {
  const forGm = ({ audience, detail, tallies, firstText, isCorrected }: JournalEntry): object => ({
    audience,
    detail,
    tallies: tallies?.map(({ verb, what, amount, who }) => ({
      verb,
      what,
      amount,
      who: who?.name,
    })),
    firstText,
    corrected: isCorrected ?? false,
  })
  const entries = chapters.flatMap(({ session, entries: told }) =>
    told.map((entry) => ({
      session: session?.number ?? null,
      date: entry.date,
      moment: entry.moment,
      minute: Math.floor(entry.at / SECONDS_A_MINUTE),
      written: written(entry),
      kind: entry.kind,
      text: entry.text,
      who: entry.who.map(({ name }) => name),
      starred: entry.isStarred ?? false,
      ...(audience === 'gm' ? forGm(entry) : {}),
    })),
  )
  const hashes = notes.flatMap(({ body }) => picturesIn(body))
  const document = {
    campaign,
    ruleset,
    edition: audience === 'gm' ? 'gm' : 'players',
    sessions: chapters.flatMap(({ session, recap }) =>
      session
        ? { number: session.number, title: session.title, present: session.present, recap }
        : [],
    ),
    entries,
    notes: notes.map(({ id, ...note }) => note),
    pictures: Object.fromEntries(hashes.map((hash) => [hash, picture(hash)])),
  }
  return `${JSON.stringify(document, null, 2)}\n`
}
