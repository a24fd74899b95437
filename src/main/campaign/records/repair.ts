import type { Ref } from '@shared/ref'
import { sameRef } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { THE_ONE } from '../core/draft'
import { UNREADABLE } from '../core/record-index'

/** Meets the unreadable records that are cheap to find. The rest are met as they are read. */
export function lookForUnreadable({ records, drafts }: CampaignTable): void {
  records.withKey(UNREADABLE)
  for (const { kind } of drafts.registry.kinds) records.at({ kind, id: THE_ONE })
}

/** With a value from a backup, or with nothing. Undo brings back what was stored. */
export function replaceUnreadable(table: CampaignTable, target: Ref, value: unknown): void {
  const of = table.drafts.registry.kindNamed(target.kind)
  const found = table.drafts.unreadable.all.find((each) => sameRef(each, target))
  if (!of || !found) refuse('That record can be read, so it stays.')
  table.records.overwrite(of, target.id, value)
  const outcome = value === undefined ? 'It is discarded.' : 'It is restored from a backup.'
  table.log({ kind: 'ruling', text: `${found.message} ${outcome}`, audience: 'gm' })
}
