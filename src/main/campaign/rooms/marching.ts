/** Who goes, and in what order. */
import type { Character } from '@main/rules/core/character'
import { withThoseInSight } from '@main/rules/core/draw-in'
import { centreOf } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { CampaignTable } from '../core/campaign-table'
import { bringOn } from '../map/arrivals'
import { partyAfoot } from '../map/going'
import { placeToken } from '../map/tokens'
import type { Site } from '../map/tokens'
import { roomOf } from './locations'
import { exploring } from './records'
import type { Room } from './records'

/** Anyone who has no place in the order brings up the rear. */
export function inMarchingOrder({ records }: CampaignTable, movers: Character[]): Character[] {
  const { order } = records.the(exploring)
  const place = ({ id }: Character): number =>
    order.includes(id) ? order.indexOf(id) : order.length
  return movers.toSorted((a, b) => place(a) - place(b))
}

/**
 * Of a party that is split between a map's rooms, the part that moved last, unless that is in the
 * room already. Those in its sight, or out in the passages, go with it.
 */
export function usualMovers(table: CampaignTable, goal?: Room): Character[] {
  const party = partyAfoot(table)
  const outside = party.filter((who) => !goal || roomOf(table, who) !== goal)
  const { roomId } = table.records.the(exploring)
  const lead = outside.filter((who) => roomOf(table, who)?.id === roomId)
  if (lead.length === 0) return outside.length > 0 ? outside : party
  const near = withThoseInSight(table, lead)
  return outside.filter((who) => near.includes(who) || !roomOf(table, who))
}

/** The first stands at the end of the way, and the rest behind along it, or else about its start. */
export function fileAlong(site: Site, file: Character[], way: Cell[]): void {
  const trail = way.toReversed()
  const [inLine, rest] = [file.slice(0, trail.length), file.slice(trail.length)]
  trail.forEach((cell, place) => inLine[place] && placeToken(site, inLine[place].id, cell))
  if (way[0]) bringOn(site, rest, { at: centreOf(site.scene.grid, way[0]) })
}
