import type { JournalEntry } from '@shared/journal'
import type { NewEntry } from '@shared/log'
import type { CampaignTable } from '../core/campaign-table'
import { amendmentOf, amendments } from '../journal/amendments'
import type { Outcome } from './replay-steps'

const MARK = 'Correction: '

const saysTheSame = (old: JournalEntry, fresh?: NewEntry): boolean =>
  fresh !== undefined &&
  fresh.detail === old.detail &&
  JSON.stringify(fresh.tallies ?? []) === JSON.stringify(old.tallies ?? []) &&
  [fresh.text, MARK + fresh.text].includes(old.firstText ?? old.text)

/** Strikes out a step's entries from the first that differs, and returns the new ones from there. */
function retell(
  table: CampaignTable,
  { step, entries: fresh }: Outcome,
  after: number,
): NewEntry[] {
  if (!fresh) return []
  const old = step.entries.filter(({ isCorrected }) => !isCorrected)
  const differs = old.findIndex((entry, index) => !saysTheSame(entry, fresh[index]))
  const kept = differs < 0 ? old.length : differs
  for (const entry of old.slice(kept)) amendmentOf(table, entry).isCorrected = true
  const wasHidden = old.some(({ id }) => table.records.find(amendments, `${id}`)?.audience === 'gm')

  const news = fresh.slice(kept)
  const marked = news.find(({ audience }) => audience === 'everyone') ?? news[0]
  return news.map((entry) => ({
    ...entry,
    text: entry === marked ? MARK + entry.text : entry.text,
    ...(wasHidden && { audience: 'gm', instead: undefined }),
    retells: { step: step.id, after },
  }))
}

/** The new entries keep the date, fight and session of their steps. */
export function rewriteLog(table: CampaignTable, outcomes: Outcome[]): void {
  let after = 0
  for (const outcome of outcomes) {
    const { id, entries } = outcome.step
    after = entries.findLast((entry) => entry.step === id && !entry.retells)?.id ?? after
    table.entries.push(...retell(table, outcome, after))
  }
}
