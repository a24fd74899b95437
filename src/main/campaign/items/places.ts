/** Where a hoard or a shop can be put. */
import { answeredLocation, locationAnswer } from '@main/rules/core/items/holders'
import type { Option } from '@shared/actions'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { linkableTitles } from '../core/links'

const KINDS_OF_PLACE = ['room', 'scene', 'place']

export const placeOptions = (table: CampaignTable): Option[] =>
  linkableTitles(table)
    .filter(({ kind }) => KINDS_OF_PLACE.includes(kind))
    .map((place) => ({ value: locationAnswer(place), label: `${place.title} (${place.noun})` }))

export function placeAnswered(table: CampaignTable, where: string): Ref | null {
  if (where === '') return null
  const place = answeredLocation(where)
  const isPlace = KINDS_OF_PLACE.includes(place.kind) && table.records.at(place)
  return isPlace ? place : refuse('That place is no longer here.')
}
