import { exploredMaps } from '@main/campaign/audience/explored'
import { givenHandouts } from '@main/campaign/audience/pages'
import { glossaryOf } from '@main/campaign/chronicle/glossary'
import type { Term } from '@main/campaign/chronicle/glossary'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { JournalEntry } from '@shared/journal'

export interface Appendices {
  terms: Term[]
  maps: ReturnType<typeof exploredMaps>
  handouts: ReturnType<typeof givenHandouts>
}

/** The players' own copy has their maps and handouts too. */
export const appendicesOf = (
  table: CampaignTable,
  told: JournalEntry[],
  isPlayersCopy: boolean,
): Appendices => ({
  terms: glossaryOf(table, told),
  maps: isPlayersCopy ? exploredMaps(table) : [],
  handouts: isPlayersCopy ? givenHandouts(table) : [],
})
