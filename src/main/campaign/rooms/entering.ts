/** Entering a room: one action for the walk, the fog, whoever waits there, the clock and the log. */
import type { Made, TableAction } from '@main/rules/core/action'
import { title } from '@main/rules/core/ask'
import { meet } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { canAct } from '@main/rules/core/incapacity'
import { named } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import type { Procedure } from '@main/rules/core/procedure'
import { groupOf } from '@main/rules/core/road/whereabouts'
import { passTime } from '@main/rules/core/time'
import { centreOf } from '@shared/geometry/grid'
import { spread } from '@shared/geometry/region'
import { WALL_DOTS } from '@shared/geometry/rooms'
import { roomName } from '@shared/map/rooms'
import { sameRef } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { folded, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { passThrough } from '../map/doors'
import { setFog } from '../map/fog'
import { comeOnto, halt, isContested, isOfParty, theyDo, whoLeaves } from '../map/going'
import { partId, tokens } from '../map/records'
import { siteOf } from '../map/scenes'
import { revealAlong } from '../map/sight'
import { pieceOf, stir } from '../map/tokens'
import { spring, trapOn } from '../map/traps'
import { places } from '../road/records'
import { roadOf } from '../road/road-of'
import { layFinds } from './finds'
import {
  groundOfRoom,
  isPlaced,
  musterIn,
  occupantsOf,
  roomOf,
  roomRef,
  sceneOf,
} from './locations'
import type { PlacedRoom } from './locations'
import { fileAlong, inMarchingOrder, usualMovers } from './marching'
import { passageTo } from './passages'
import { exploring, rooms, roomsOf } from './records'
import type { Room } from './records'
import { turnSecondsOf } from './turns'
import { bringIn } from './waiting'

export const calledRoom = (table: CampaignTable, id: unknown): Room =>
  table.records.get(rooms, String(id))

/** Brings in whoever waits, and returns everyone there who is not of the party or hiding. */
export function* discover(table: CampaignTable, room: Room): Procedure<Character[]> {
  const before = occupantsOf(table, room).filter((who) => !isOfParty(who))
  const seen = before.filter(
    ({ id }) => !table.records.find(tokens, partId(room.sceneId, id))?.isHidden,
  )
  const foes = before.filter((who) => who.role === 'foe' && canAct(table, who))
  room.foes = [...new Set([...room.foes, ...foes.map(({ id }) => id)])]
  return [...seen, ...(yield* bringIn(table, room))]
}

function reveal(table: CampaignTable, room: Room): void {
  if (!room.floor) return
  const { records, scene } = siteOf(table, room.sceneId)
  setFog(records, scene, spread(room.floor, WALL_DOTS), true)
  stir(records)
}

/** Rooms offer what their map's place does, and otherwise a floor to camp on. */
function moveIn(table: CampaignTable, room: Room, party: Character[]): void {
  const [road, at] = [roadOf(table), groundOfRoom(table, room)]
  const { placeId } = siteOf(table, room.sceneId).scene
  const lodging = table.records.find(places, placeId ?? '')?.lodging ?? 'camp'
  for (const group of party.map((who) => groupOf(road, who)))
    if (!group.site || !sameRef(group.site.at, at)) group.site = { at, lodging }
}

/** All that follows once the party is in the room. */
export function* arrive(table: CampaignTable, room: Room, movers: Character[]): Procedure {
  const party = movers.filter(isOfParty)
  const isFirstTime = room.state === 'unseen'
  const about = { ...roomRef(room), name: room.title }
  table.log({
    kind: 'travel',
    audience: 'everyone',
    text: `${theyDo(table, party, 'enter')} ${room.title}${isFirstTime ? '' : ' again'}.`,
    about: [about],
    tallies: isFirstTime
      ? [{ verb: 'entered', what: room.title, amount: 1, ref: roomRef(room) }]
      : [],
  })
  if (isFirstTime) room.state = 'entered'
  table.records.the(exploring).roomId = room.id
  reveal(table, room)
  yield* layFinds(table, room)
  meet(table, yield* discover(table, room))
  halt(table, party)
  moveIn(table, room, party)
  if (!table.fight) yield* passTime(table, turnSecondsOf(table))
}

/** By the way that there is, if they are on the map. Returns whatever halts them short of it. */
function* walkTo(table: CampaignTable, room: PlacedRoom, movers: Character[]): Procedure<Made> {
  const site = siteOf(table, room.sceneId)
  const file = inMarchingOrder(table, movers)
  const leader = file.map(({ id }) => pieceOf(site, id)).find(Boolean)
  if (leader && file.every((who) => roomOf(table, who) === room)) return
  const passage = leader && passageTo(site, leader.cell, room)
  const entry = passage?.cells.at(-1)
  if (!leader || !passage || !entry) return comeOnto(site, file, musterIn(table.records, room))

  const stop = trapOn(site, passage.cells)
  const cells = stop?.cells ?? passage.cells
  for (const { door, after } of passage.doors) {
    if (after < cells.length) yield* passThrough(table, site.scene.id, door)
  }
  revealAlong(site, leader.character, cells)
  // The last through the door stands nearest to it.
  if (!stop)
    return comeOnto(
      site,
      file.toReversed(),
      musterIn(table.records, room, centreOf(site.scene.grid, entry)),
    )
  fileAlong(site, file, [leader.cell, ...cells])
  return spring(table, stop.trap, leader.character)
}

export function* enter(table: CampaignTable, room: Room): Procedure<Made> {
  const ground = groundOfRoom(table, room)
  // In a fight, figures move by the rules.
  const staysPut = isContested(table) && sameRef(ground, table.here)
  const movers = staysPut
    ? table.charactersAt(ground)
    : yield* whoLeaves(table, usualMovers(table, room))
  if (ground.kind === rooms.kind) for (const who of movers) who.at = ground
  else if (!staysPut && isPlaced(room)) {
    const stop = yield* walkTo(table, room, movers)
    if (stop) return stop
  }
  table.here = table.inView = ground
  yield* arrive(table, room, movers)
  return roomRef(room)
}

export const enterRoomAction: TableAction<CampaignTable> = {
  id: 'enter-room',
  label: 'Enter',
  *run(table, { answers }) {
    const room = calledRoom(table, answers?.room)
    yield* title(`Enter ${roomName(room)}`)
    return yield* enter(table, room)
  },
}

const MOST_NAMED = 5

export const enterPhrase: Phrase<CampaignTable> = {
  example: 'enter 3',
  meaning: 'Enter a room, by its key or its title.',
  read([first = '', ...rest], table) {
    if (folded(first) !== 'enter' || rest.length === 0) return
    const near = sceneOf(table.records, table.here)
    const among = (all: Room[]): Room | undefined => {
      const opening = named(rest, all, ({ key, title, label }) => [
        key,
        title,
        label,
        `room ${key}`,
      ])
      return opening?.rest.length === 0 ? opening.found : undefined
    }
    const nearby = near && among(roomsOf(table.records, near.id))
    // Every map has its room 1, and entering the wrong one would reveal it.
    const byMap = Map.groupBy(nearby ? [nearby] : table.records.all(rooms), (each) => each.sceneId)
    const found = [...byMap.values()].flatMap((some) => among(some) ?? [])
    const [room = refuse(`No room is called “${rest.join(' ')}”.`)] = found
    if (found.length > 1) {
      const titles = listed(found.slice(0, MOST_NAMED).map(roomName), 'or')
      refuse(`Several maps have such a room: ${titles}. Give its title, or press its Enter.`)
    }
    const call = { id: enterRoomAction.id, answers: { room: room.id } }
    return { summary: `Enter ${roomName(room)}`, call, instant: true }
  },
}
