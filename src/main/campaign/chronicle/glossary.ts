/** The people, places and finds of a stretch of the log, each with the lines that tell of it. */
import type { Character } from '@main/rules/core/character'
import { mentionsOf } from '@shared/journal'
import type { JournalEntry } from '@shared/journal'
import type { Mention } from '@shared/log'
import { publicLooks } from '../audience/characters'
import type { CampaignTable } from '../core/campaign-table'

export interface Term extends Mention {
  group: 'People' | 'Places' | 'Finds'
  /** A picture's hash. */
  portrait?: string | null
  description?: string
  entries: JournalEntry[]
}

/** Someone with a story of their own, unlike one of a pack or a player's character. */
export const isPerson = ({ role, drawnFrom, person }: Character): boolean =>
  role === 'foe'
    ? person !== null || drawnFrom === ''
    : role === 'bystander' || role === 'companion'

function groupOf(
  table: CampaignTable,
  { kind, id }: Mention,
  entries: JournalEntry[],
): Pick<Term, 'group' | 'portrait' | 'description'> | undefined {
  if (kind === 'character') {
    const who = table.find(id)
    return who && isPerson(who) ? { group: 'People', ...publicLooks(who) } : undefined
  }
  // What is bought is no find.
  const unpaid = entries.filter(({ tallies }) => !tallies?.some(({ verb }) => verb === 'spent'))
  const verbs = unpaid.flatMap(({ tallies = [] }) =>
    tallies.filter(({ ref }) => ref?.id === id).map(({ verb }) => verb),
  )
  if (verbs.includes('reached') || verbs.includes('entered')) return { group: 'Places' }
  return verbs.includes('gained') ? { group: 'Finds' } : undefined
}

/** Each goes by the name that these entries last gave it, so it tells no more than they do. */
export function glossaryOf(table: CampaignTable, told: JournalEntry[]): Term[] {
  const sightings = told
    .filter(({ isCorrected }) => !isCorrected)
    .flatMap((entry) => mentionsOf(entry).map((mention) => ({ mention, entry })))
  const byRecord = Map.groupBy(sightings, ({ mention }) => `${mention.kind} ${mention.id}`)
  return [...byRecord.values()].flatMap((all) => {
    const mention = all.at(-1)?.mention
    const entries = [...new Set(all.map(({ entry }) => entry))]
    const filed = mention && groupOf(table, mention, entries)
    return mention && filed ? { ...mention, ...filed, entries } : []
  })
}
