/** Which room someone is in. On a map, that follows from where their token stands. */
import type { Character } from '@main/rules/core/character'
import { whereIs } from '@main/rules/core/location'
import { middleOfFigure } from '@shared/geometry/cells'
import type { Point } from '@shared/geometry/grid'
import { gap } from '@shared/geometry/plane'
import { contains } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Scene } from '@shared/map/scene'
import { ref } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { isInPlay } from '../characters/whereabouts'
import type { CampaignTable } from '../core/campaign-table'
import type { Draft } from '../core/draft'
import type { Muster } from '../map/arrivals'
import { sceneAt, scenes } from '../map/records'
import { pieceOf } from '../map/tokens'
import { rooms, roomsOf } from './records'
import type { Room } from './records'

export type PlacedRoom = Room & { spot: Point; floor: Region }

export const roomRef = ({ id }: Room): Ref => ref(rooms.kind, id)

export const isPlaced = (room: Room): room is PlacedRoom => !!room.spot && !!room.floor

/** Where two floors overlap, the room whose spot is nearer. */
export const roomAmong = (all: Room[], point: Point): PlacedRoom | undefined =>
  all
    .filter(isPlaced)
    .filter(({ floor }) => contains(floor, point))
    .sort((a, b) => gap(a.spot, point) - gap(b.spot, point))[0]

/** Where those who come into a room gather. */
export function musterIn(records: Draft, room: PlacedRoom, at = room.spot): Muster {
  const all = roomsOf(records, room.sceneId)
  return { at, key: room.spot, isOnFloor: (point) => roomAmong(all, point)?.id === room.id }
}

/** The map that a location is, or is a room of. It may not be drawn. */
export function sceneOf(records: Draft, at: Ref | null): Scene | undefined {
  const id = at?.kind === rooms.kind ? records.find(rooms, at.id)?.sceneId : at?.id
  return id && (at?.kind === rooms.kind || at?.kind === scenes.kind)
    ? records.find(scenes, id)
    : undefined
}

export function roomOf(table: CampaignTable, who: Character): Room | undefined {
  const { records } = table
  if (who.at?.kind === rooms.kind) return records.find(rooms, who.at.id)
  const scene = sceneAt(records, who.at)
  const piece = scene && pieceOf({ records, table, scene }, who.id)
  return piece && roomAmong(roomsOf(records, scene.id), middleOfFigure(scene.grid, piece))
}

/** As closely as it can be told. */
export function locationOf(table: CampaignTable, who: Character): Ref | null {
  const room = roomOf(table, who)
  return room ? roomRef(room) : whereIs(who)
}

/** What `at` is for those who are in a room. */
export const groundOfRoom = ({ records }: CampaignTable, room: Room): Ref =>
  isPlaced(room) && records.get(scenes, room.sceneId).isDrawn
    ? ref(scenes.kind, room.sceneId)
    : roomRef(room)

export const occupantsOf = (table: CampaignTable, room: Room): Character[] =>
  table
    .charactersAt(groundOfRoom(table, room))
    .filter((who) => isInPlay(who) && roomOf(table, who)?.id === room.id)
