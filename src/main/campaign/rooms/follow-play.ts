/** What rooms make of each step. */
import type { Character } from '@main/rules/core/character'
import { canAct } from '@main/rules/core/incapacity'
import { sideOf } from '@shared/characters'
import { rescaled } from '@shared/geometry/region'
import { roomName } from '@shared/map/rooms'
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

function clearIfEmpty(table: CampaignTable, room: Room): void {
  if (room.state !== 'entered' || waitingIn(table, room).length > 0) return
  if (room.foes.some((id) => holdsOut(table, room, table.find(id)))) return
  room.state = 'cleared'
  const about = [{ ...roomRef(room), name: room.title }]
  table.log({ kind: 'map', audience: 'gm', tone: 'good', text: `${room.label} is cleared.`, about })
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
    for (const room of records.allWith(rooms, 'foes.*', id)) clearIfEmpty(table, room)
  }
  const hasMoved = characters.some(
    ({ value, was }) => sideOf(was) === 'party' && value?.at?.id !== was.at?.id,
  )
  if (hasMoved) followStays(table)
}
