import type { CommonSheet } from '@main/rules/core/common-sheet'
import { worthOf } from '@main/rules/core/currency'
import { itemName } from '@main/rules/core/item'
import type { FieldValue } from '@shared/fields'
import type { Campaign } from '../campaign'
import { newCampaign } from '../testing/campaigns'

export interface Pair {
  campaign: Campaign
  oda: string
  brin: string
  sheet(id: string): CommonSheet
  carried(id: string): string[]
  /** In the smallest coin. */
  wealth(id: string): number
  /** Makes an entry of the GM's own, and returns its id. */
  make(kind: string, name: string, values?: Record<string, FieldValue>, from?: string): string
  edit(kind: string, id: string, values: Record<string, FieldValue>): void
}

/** A new campaign with two characters who have nothing. */
export function pair(ruleset: string): Pair {
  const campaign = newCampaign(ruleset)
  const add = (name: string): string =>
    campaign.request('character.create', { name, role: 'player' })
  const sheet = (id: string): CommonSheet => campaign.dispatcher.draft().character(id).sheet
  const edit: Pair['edit'] = (kind, id, values) => {
    for (const [field, value] of Object.entries(values))
      campaign.request('content.set', { subject: { kind, id }, field, value })
  }
  return {
    campaign,
    sheet,
    edit,
    oda: add('Oda'),
    brin: add('Brin'),
    carried: (id) => sheet(id).gear.map((item) => itemName(item, item.count)),
    wealth: (id) => worthOf(campaign.dispatcher.ruleset.gear.currency, sheet(id).coins),
    make(kind, name, values = {}, from) {
      const id = campaign.request('content.create', { kind, name, from })
      edit(kind, id, values)
      return id
    },
  }
}
