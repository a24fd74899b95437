import type { JournalEntry } from '@shared/journal'
import type { NewEntry } from '@shared/log'
import type { CampaignTable } from '../../core/campaign-table'
import { amendmentOf, amendments } from '../amendments'

const MARK = 'Correction: '

const saysTheSame = (old: JournalEntry, fresh?: NewEntry): boolean =>
  fresh !== undefined &&
  fresh.detail === old.detail &&
  [fresh.text, MARK + fresh.text].includes(old.firstText ?? old.text)

/** Strikes out an action's entries from the first that differs, and logs the new ones from there. */
export function rewriteLog(table: CampaignTable, old: JournalEntry[], fresh: NewEntry[]): void {
  const differs = old.findIndex((entry, index) => !saysTheSame(entry, fresh[index]))
  // One is always struck, which is how a step is known to have been corrected.
  const kept = differs < 0 ? old.length - 1 : differs
  for (const entry of old.slice(kept)) amendmentOf(table, entry).isCorrected = true
  const wasHidden = old.some(({ id }) => table.records.find(amendments, `${id}`)?.audience === 'gm')

  const news = fresh.slice(kept)
  const marked = news.find(({ audience }) => audience === 'everyone') ?? news[0]
  for (const entry of news) {
    const text = entry === marked ? MARK + entry.text : entry.text
    // A fight that has ended has counted its fallen.
    const isOver = entry.fightId !== null && entry.fightId !== table.fight?.id
    const tallies = entry.tallies?.filter(({ verb }) => !(isOver && verb === 'felled'))
    table.log({ ...entry, text, tallies, audience: wasHidden ? 'gm' : entry.audience })
  }
}
