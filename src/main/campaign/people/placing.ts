import type { Character } from '@main/rules/core/character'
import { leaveFight } from '@main/rules/core/fight'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { anyone } from '../characters/bestiary'
import type { CampaignTable } from '../core/campaign-table'
import { bringOn } from '../map/arrivals'
import { scenes } from '../map/records'
import { siteOf } from '../map/scenes'
import { places } from '../road/records'
import { groundOfRoom, isPlaced, musterIn } from '../rooms/locations'
import { rooms } from '../rooms/records'

export const KINDS_OF_PLACE = [places.kind, scenes.kind, rooms.kind]

/** In a room that is on a map, they are given a token there. */
export function putPerson(table: CampaignTable, who: Character, at: Ref | null): void {
  if (at && !(KINDS_OF_PLACE.includes(at.kind) && table.records.at(at)))
    refuse('That place is no longer here.')
  leaveFight(table, table.ruleset.flow, who)
  const room = at?.kind === rooms.kind ? table.records.get(rooms, at.id) : undefined
  who.at = room ? groundOfRoom(table, room) : at
  if (room && isPlaced(room) && who.at?.kind === scenes.kind)
    bringOn(siteOf(table, room.sceneId), [who], musterIn(table.records, room))
}

export function giveStatsOf(table: CampaignTable, who: Character, creatureId: string): void {
  const { sheet, size, icon } = anyone(table, creatureId)
  Object.assign(who, { sheet: structuredClone(sheet), size })
  if (who.icon === 'cowled') who.icon = icon
}
