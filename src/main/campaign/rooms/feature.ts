import type { TableAction } from '@main/rules/core/action'
import { title } from '@main/rules/core/ask'
import type { roomRequests } from '@shared/contract/rooms'
import { roomName } from '@shared/map/rooms'
import { ref } from '@shared/ref'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import type { CampaignTable } from '../core/campaign-table'
import { scenes } from '../map/records'
import { copyScene, tell, titleOf } from '../map/scenes'
import { places } from '../road/records'
import { given } from '../road/given'
import { enterPhrase, enterRoomAction } from './entering'
import { followPlay, holdsOut } from './follow-play'
import { goToMapAction, leaveMapAction } from './going'
import { addRoom, addToPage, keyChapter, nextKey, placeRoom, previewChapter } from './keying'
import { roomRef } from './locations'
import {
  bringIntoRoomAction,
  dismissAction,
  fightInRoomAction,
  meetInRoomAction,
} from './occupants'
import { exploring, rooms, roomsOf } from './records'
import { addSampleRooms } from './sample'
import { passTurnAction, wanderingTimer } from './turns'
import { roomMarkers, roomView } from './views'
import { moveTokenAction, swingDoorAction } from './walking'
import { scenesView, waysFrom, whereView } from './where'

/** Any action turns play to its actor. This one does nothing more. */
const turnToAction: TableAction<CampaignTable> = {
  id: 'turn-to',
  label: 'Turn to someone',
  run: (table, { actor = '' }) => title(`Turn to ${table.character(actor).name}`),
}

export const roomFeature: Feature<typeof roomRequests> = {
  kinds: () => [rooms, exploring],
  actions: [
    goToMapAction,
    leaveMapAction,
    enterRoomAction,
    meetInRoomAction,
    fightInRoomAction,
    bringIntoRoomAction,
    dismissAction,
    moveTokenAction,
    swingDoorAction,
    passTurnAction,
    turnToAction,
  ],
  phrases: [enterPhrase],
  timers: [wanderingTimer],
  followUp: followPlay,
  addSample: addSampleRooms,
  handlers: {
    'rooms.list': view((table, { scene }) => roomMarkers(table, scene)),
    'rooms.preview': view(previewChapter),
    'rooms.key': command('Key rooms', keyChapter),
    'rooms.adopt': command('Give a map its rooms', (table, ids) => {
      const { records } = table
      const [scene, from] = [records.get(scenes, ids.scene), records.get(scenes, ids.from)]
      for (const room of roomsOf(records, from.id))
        Object.assign(room, { sceneId: scene.id, spot: null, floor: null })
      addToPage(scene, from.notes)
      scene.placeId ??= from.placeId
      if (!scene.wandering.tableId) scene.wandering = from.wandering
      if (!from.isDrawn) records.remove(scenes, from.id)
      tell(table, `The rooms of “${from.name}” are now those of “${scene.name}”.`)
    }),
    'room.view': view((table, { id }) => {
      const room = table.records.find(rooms, id)
      return room ? roomView(table, room) : null
    }),
    'room.create': command('Add a room', (table, { scene, at }) => {
      const { id } = table.records.get(scenes, scene)
      const room = addRoom(table, id, { key: nextKey(table, id), title: 'Untitled' })
      if (at) placeRoom(table, room, at)
      return room.id
    }),
    'room.place': command('Place a room', (table, { id, at }) => {
      const room = table.records.get(rooms, id)
      table.label = `Place ${roomName(room)}`
      placeRoom(table, room, at)
    }),
    'room.set': command('Change a room’s key', (table, { id, key, state }) => {
      const room = table.records.get(rooms, id)
      room.key = key ?? room.key
      if (!state || state === room.state) return
      room.state = state
      // Stocked afresh, unless those who were brought in are still about.
      if (state === 'unseen' && !room.foes.some((foe) => holdsOut(table, room, table.find(foe))))
        Object.assign(room, { spent: [], foes: [] })
      table.label = `Mark ${roomName(room)} as ${state}`
      tell(table, `${roomName(room)} is marked as ${state}.`)
    }),
    'room.remove': command('Remove a room', (table, { id }) => {
      const room = table.records.get(rooms, id)
      for (const who of table.charactersAt(roomRef(room))) who.at = ref(scenes.kind, room.sceneId)
      table.records.remove(rooms, id)
      table.label = `Remove ${roomName(room)}`
      tell(table, `${roomName(room)} is removed.`)
    }),

    'map.scenes': view(scenesView),
    'scene.copy': command('Duplicate a map', (table, { scene }) => {
      const copy = copyScene(table, table.records.get(scenes, scene))
      for (const { key, title, text, spot, floor } of roomsOf(table.records, scene))
        addRoom(table, copy.id, { key, title, text, spot, floor })
      tell(table, `${titleOf(copy)} is added.`)
      table.label = `Add ${copy.name}`
      return copy.id
    }),
    'where.view': view(whereView),
    'place.ways': view((table, { id }) => {
      const place = table.records.find(places, id)
      return place ? waysFrom(table, place) : []
    }),
    'marching.set': command('Change the marching order', ({ records }, changes) => {
      Object.assign(records.the(exploring), given(changes))
    }),
  },
}
