import type { CampaignTable } from './campaign-table'
import { followDeletions } from './deletion'
import { followRenames } from './links'

/** Makes all the changes that follow from those in a draft. */
export function followUp(table: CampaignTable): void {
  for (const each of table.drafts.registry.followUps) each(table)
  const edits = table.records.edits()
  followRenames(table, edits)
  followDeletions(table, edits)
}
