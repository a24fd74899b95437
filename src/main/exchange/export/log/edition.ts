/** What goes into an export. Every format is written from this, and can see nothing else. */
import { publicNotes } from '@main/campaign/audience/pages'
import { wordedFor } from '@main/campaign/audience/words'
import { runsOf } from '@main/campaign/chronicle/runs'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { title } from '@main/campaign/core/records'
import { currentSessionId } from '@main/campaign/journal/current-session'
import { toldTo } from '@main/campaign/audience/log'
import { factsOf, notes } from '@main/campaign/pages/notes'
import { recapOf, tellingOf } from '@main/campaign/chronicle/recap'
import { sessionRow, sessions, standingNow } from '@main/campaign/journal/sessions'
import { storyOf } from '@main/campaign/chronicle/story'
import type { ExportOrder, SessionRow } from '@shared/contract/journal'
import type { JournalEntry, Passage, Recap } from '@shared/journal'
import type { Audience } from '@shared/log'
import type { Note } from '@shared/notes'
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { withoutMetadata } from '@main/formats/pictures/metadata'
import { appendicesOf } from './appendices'
import type { Appendices } from './appendices'

export interface Chapter {
  heading: string
  session: SessionRow | null
  recap: Recap
  entries: JournalEntry[]
  story(): Passage[]
}

export interface Edition {
  campaign: string
  ruleset: string
  /** "Session 3", "Sessions 2 to 5" or "Journal". */
  scope: string
  audience: Audience
  chapters: Chapter[]
  notes: ReturnType<typeof publicNotes>
  /** What follows the story in a web page. */
  appendices(): Appendices
  /** A data URL. */
  picture(hash: string): string | undefined
}

export const editionName = ({ audience }: Pick<Edition, 'audience'>): string =>
  audience === 'gm' ? 'GM’s edition' : 'Players’ edition'

/** From the start of one session to the end of another, with whatever was played between. */
function sessionEntries(
  { records, store }: CampaignTable,
  numbers: [number, number],
): JournalEntry[] {
  const all = records.all(sessions)
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)].map((wanted) => {
    const session = all.find(({ number }) => number === wanted)
    const latest = all.at(-1)?.number
    const hint = latest ? `The latest is ${latest}.` : 'None has been started.'
    return session?.id ?? refuse(`There is no session ${wanted}. ${hint}`)
  })
  const [start] = store.log.scan({ sessionId: first }, 'on')
  const end = store.log.scan({ sessionId: last }, 'back').find(({ retells }) => !retells)
  const entries: JournalEntry[] = []
  for (const entry of start ? store.log.scan({}, 'on', start.id) : []) {
    if (entry.id > (end?.id ?? 0)) break
    entries.push(entry)
  }
  return entries
}

function chaptersOf(table: CampaignTable, entries: JournalEntry[], audience: Audience): Chapter[] {
  const { records, store } = table
  const latestId = store.log.latest(1)[0]?.id ?? 0
  const runs = runsOf(entries, ({ sessionId }) => sessionId)
  const opening = runs.length > 1 ? 'Before the session' : 'The story so far'
  return runs.flatMap((run, index) => {
    const told = toldTo(audience, run)
    if (told.length === 0) return []
    const session = records.find(sessions, run[0].sessionId ?? '')
    const row = session ? wordedFor(audience, sessionRow(session)) : null
    const hasEnded = session && session.id !== currentSessionId(records)
    const isLatest = run.some(({ id }) => id === latestId)
    const standing = hasEnded ? session.standing : isLatest ? standingNow(table) : []
    const telling = tellingOf(table, audience, session)
    return {
      heading: row?.heading ?? (index > 0 ? 'Between sessions' : opening),
      session: row,
      recap: recapOf(told, wordedFor(audience, standing), telling),
      entries: told,
      story: () => storyOf(told, telling),
    }
  })
}

function notesFor(table: CampaignTable, audience: Audience): Edition['notes'] {
  const whole = (note: Note): Edition['notes'][number] => {
    const body = [note.body, factsOf(note)].filter(Boolean).join('\n\n')
    return { id: note.id, title: note.title, kind: note.kind, audience: note.audience, body }
  }
  const all = audience === 'gm' ? table.records.all(notes).map(whole) : publicNotes(table)
  return all.sort((a, b) => a.title.localeCompare(b.title))
}

function scopeOf({ sessions: numbers, period }: ExportOrder, entries: JournalEntry[]): string {
  if (period) return count(new Set(entries.map(({ date }) => date)).size, 'day')
  if (!numbers) return 'Journal'
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)]
  return first === last ? `Session ${first}` : `Sessions ${first} to ${last}`
}

export function editionOf(table: CampaignTable, order: ExportOrder): Edition {
  const { store, records, ruleset } = table
  const { audience, period } = order
  const entries = order.sessions
    ? sessionEntries(table, order.sessions)
    : [...store.log.scan({ period }, 'on')]
  const chapters = chaptersOf(table, store.log.inPlace(entries), audience)
  const told = chapters.flatMap((chapter) => chapter.entries)
  return {
    campaign: wordedFor(audience, records.the(title).name),
    ruleset: ruleset.name,
    scope: scopeOf(order, told),
    audience,
    chapters,
    notes: order.withNotes ? notesFor(table, audience) : [],
    appendices: () => appendicesOf(table, told, order.withNotes && audience === 'everyone'),
    picture(hash) {
      const info = store.pictures.info(hash)
      const bytes = info && withoutMetadata(store.pictures.bytes(hash), info.type)
      return bytes && `data:${info.type};base64,${bytes.toString('base64')}`
    },
  }
}
