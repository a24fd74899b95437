import { party } from '@main/rules/core/table'
import { boxOfRegion } from '@shared/geometry/region'
import type { Artwork } from '@shared/print/printouts'
import type { CampaignTable } from '../core/campaign-table'
import { partId, scenes, tokens } from '../map/records'
import { overland } from '../road/records'
import { publicDrawing } from './battlemap'
import { publicOverland } from './overland'

export type ExploredMap = Artwork & {
  /** The land is a picture, so its hexes may never have been painted. */
  isPictured?: boolean
}

/** The overland, and each fogged map that the party has stood on, as far as they are revealed. */
export function exploredMaps(table: CampaignTable): ExploredMap[] {
  const { records } = table
  const land = publicOverland(table)
  const isPictured = Boolean(records.the(overland).map?.picture)
  const members = party(table)
  const sites = records
    .all(scenes)
    .filter(
      ({ id, hasFog }) => hasFog && members.some((who) => records.find(tokens, partId(id, who.id))),
    )
    .map(({ id }) => publicDrawing(table, id))
    .filter(({ revealed }) => revealed && boxOfRegion(revealed))
  return [
    ...(land && Object.keys(land.hexes).length > 0
      ? [{ kind: 'overland', drawing: land, isPictured } as const]
      : []),
    ...sites.map((drawing) => ({ kind: 'battle', drawing }) as const),
  ]
}
