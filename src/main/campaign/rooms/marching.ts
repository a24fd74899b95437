/** The party in single file. */
import type { Character } from '@main/rules/core/character'
import { centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { CampaignTable } from '../core/campaign-table'
import { bringOn } from '../map/arrivals'
import { placeToken } from '../map/tokens'
import type { Site } from '../map/tokens'
import { exploring } from './records'

/** Anyone who has no place in the order brings up the rear. */
export function inMarchingOrder({ records }: CampaignTable, movers: Character[]): Character[] {
  const { order } = records.the(exploring)
  const place = ({ id }: Character): number =>
    order.includes(id) ? order.indexOf(id) : order.length
  return movers.toSorted((a, b) => place(a) - place(b))
}

/** The first stands at the end of the way, and the rest behind along it, or else about its start. */
export function fileAlong(site: Site, file: Character[], way: Cell[]): void {
  const trail = way.toReversed()
  const [inLine, rest] = [file.slice(0, trail.length), file.slice(trail.length)]
  trail.forEach((cell, place) => inLine[place] && placeToken(site, inLine[place].id, cell))
  if (way[0]) bringOn(site, rest, { at: centreOf(site.scene.grid, way[0]) })
}
