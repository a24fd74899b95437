/** What rooms make of each step. */
import type { Character } from '@main/rules/core/character'
import { canAct } from '@main/rules/core/incapacity'
import { holdersAt, isEmpty } from '@main/rules/core/items/holders'
import { sideOf } from '@shared/characters'
import { rescaled } from '@shared/geometry/region'
import { ROOM_STATES, roomName } from '@shared/map/rooms'
import type { RoomState } from '@shared/map/rooms'
import type { Scene } from '@shared/map/scene'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { scenes } from '../map/records'
import { isPlaced, roomRef, sceneOf } from './locations'
import { exploring, rooms, roomsOf } from './records'
import type { Room } from './records'
import { scenesExplored } from './turns'
import { waitingIn } from './waiting'

export const holdsOut = (table: CampaignTable, room: Room, who?: Character): boolean =>
  who?.role === 'foe' && canAct(table, who) && sceneOf(table.records, who.at)?.id === room.sceneId

const isHeld = (table: CampaignTable, room: Room): boolean =>
  room.foes.some((id) => holdsOut(table, room, table.find(id))) || waitingIn(table, room).length > 0

/** Play only ever takes a room onwards, so that a state set by hand holds. */
function advance(table: CampaignTable, room: Room, state: RoomState): void {
  const isOnwards = ROOM_STATES.indexOf(state) > ROOM_STATES.indexOf(room.state)
  if (!isOnwards || room.state === 'unseen' || isHeld(table, room)) return
  room.state = state
  const about = [{ ...roomRef(room), name: room.title }]
  table.log({
    kind: 'map',
    audience: 'gm',
    tone: 'good',
    text: `${room.label} is ${state}.`,
    about,
  })
}

function followLoot(table: CampaignTable): void {
  for (const { was } of table.records.editsOf(table.ruleset.gear.hoards)) {
    const room =
      was.at?.kind === rooms.kind && !isEmpty(was) && table.records.find(rooms, was.at.id)
    if (room && holdersAt(table, roomRef(room)).every(({ has }) => isEmpty(has)))
      advance(table, room, 'looted')
  }
}

/** A stay begins at the start of the step that brings the party there. */
function followStays(table: CampaignTable): void {
  const state = table.records.the(exploring)
  const began = table.entries[0]?.at ?? table.now
  const stays = scenesExplored(table).map(({ id }) => [id, state.since[id] ?? began] as const)
  state.since = Object.fromEntries(stays)
}

/** Rooms keep their places on a picture when its grid is fitted anew. */
function followGrid({ records }: CampaignTable, { id, picture }: Scene, was: Scene): void {
  const before = was.picture
  if (!picture || picture.hash !== before?.hash) return
  const scale = before.pixelsPerCell / picture.pixelsPerCell
  const shift = { x: picture.x - before.x * scale, y: picture.y - before.y * scale }
  if (scale === 1 && shift.x === 0 && shift.y === 0) return
  for (const room of roomsOf(records, id).filter(isPlaced)) {
    room.spot = { x: room.spot.x * scale + shift.x, y: room.spot.y * scale + shift.y }
    room.floor = rescaled(room.floor, scale, shift)
  }
}

export function followPlay(table: CampaignTable): void {
  const { records } = table
  for (const { value } of records.editsOf(rooms)) if (value) value.label = roomName(value)
  for (const { value, was } of records.editsOf(scenes)) if (value) followGrid(table, value, was)
  const characters = records.editsOf(recordsOf(table.ruleset).characters)
  for (const { id } of characters.filter(({ was }) => was.role === 'foe')) {
    for (const room of records.allWith(rooms, 'foes.*', id)) advance(table, room, 'cleared')
  }
  followLoot(table)
  const hasMoved = characters.some(
    ({ value, was }) => sideOf(was) === 'party' && value?.at?.id !== was.at?.id,
  )
  if (hasMoved) followStays(table)
}
