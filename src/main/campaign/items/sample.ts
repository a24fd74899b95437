import { z } from 'zod'
import { lexiconOf, readGear } from '@main/rules/core/items/gear-text'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { followLink, refTo } from '../core/links'
import { sampleFile } from '../core/samples'

/** Where it is goes by name, and what is in it as a GM would type it. */
const sampleHoard = z.strictObject({ name: z.string(), at: z.string(), things: z.string() })

export function addSample(table: CampaignTable): void {
  const { hoards } = table.ruleset.gear
  for (const { name, at, things } of sampleFile(table.ruleset, 'hoards', z.array(sampleHoard)) ??
    []) {
    const place = followLink(table, at) ?? refuse(`The sample has no ${at}.`)
    const hoard = {
      id: table.newId(),
      name,
      at: refTo(place),
      ...readGear(lexiconOf(table), things),
    }
    table.records.put(hoards, hoards.schema.parse(hoard))
  }
}
