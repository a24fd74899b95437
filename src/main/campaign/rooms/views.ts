/** A room as the GM sees it: who is there, and the ways out. */
import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { canAct } from '@main/rules/core/incapacity'
import { holdersAt, isEmpty, locationAnswer } from '@main/rules/core/items/holders'
import { lotText } from '@main/rules/core/items/transfer'
import type { Button } from '@shared/calls'
import type { PlaceLine, RoomView } from '@shared/contract/rooms'
import { contains } from '@shared/geometry/region'
import { characterRef } from '@shared/log'
import { iconSpotsOf } from '@shared/map/marks'
import type { RoomMarker } from '@shared/map/rooms'
import { doorInWords, isHindered } from '@shared/map/scene'
import type { Scene } from '@shared/map/scene'
import { linksIn } from '@shared/markdown/references'
import { ref } from '@shared/ref'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { namesakes } from '../core/links'
import { isOfParty, partyAfoot } from '../map/going'
import { marks, scenes } from '../map/records'
import { siteOf } from '../map/scenes'
import { enterRoomAction } from './entering'
import { findsIn } from './finds'
import { goToMapAction } from './going'
import { keySpotOf } from './key-spot'
import { isPlaced, occupantsOf, roomRef } from './locations'
import { dismissAction, fightInRoomAction, meetInRoomAction } from './occupants'
import { neighboursOf } from './passages'
import { rooms, roomsOf } from './records'
import type { Room } from './records'
import { waitingIn, waitingInWords } from './waiting'

const buttonOn = (room: Room, { id, label }: { id: string; label: string }, more = {}): Button => ({
  label,
  instant: true,
  call: { id, answers: { room: room.id, ...more } },
})

export function roomMarkers(table: CampaignTable, sceneId: string): RoomMarker[] {
  const icons = iconSpotsOf(table.records.allWith(marks, 'sceneId', sceneId))
  return roomsOf(table.records, sceneId).map((room) => {
    const { id, key, title, state, floor } = room
    const waiting = waitingInWords(waitingIn(table, room))
    return { id, key, title, state, spot: keySpotOf(room, icons), floor, waiting }
  })
}

export const linksTo = (cast: Character[]): PlaceLine['links'] =>
  cast.map((who) => ({ to: characterRef(who), name: who.name }))

/** A line for those who stand, and one for each way of being down. */
export function linesOf(table: CampaignTable, cast: Character[]): PlaceLine[] {
  const stateOf = (who: Character): string =>
    table.ruleset.incapacity(table, who) ?? (isKnown(who) ? '' : 'not met')
  return [...Map.groupBy(cast, stateOf)]
    .map(([note, alike]) => ({ links: linksTo(alike), note, buttons: [] }))
    .sort((a, b) => a.note.length - b.note.length)
}

/** A line for what lies loose, and one for each chest or other hoard. */
const lootIn = (table: CampaignTable, room: Room): PlaceLine[] =>
  holdersAt(table, roomRef(room)).map(({ has, hoard, location }) => {
    const answers = { from: locationAnswer(location) }
    const things = isEmpty(has) ? 'empty' : lotText(table, has)
    const buttons = [
      { label: 'Take', call: { id: 'take-all', answers } },
      { label: 'Share', call: { id: 'share-out', answers } },
    ]
    return {
      links: [{ to: ref('hoard', hoard?.id ?? ''), name: hoard?.name || things }],
      note: hoard?.name ? things : '',
      buttons: isEmpty(has) ? [] : buttons,
    }
  })

function whoIsIn(table: CampaignTable, room: Room, others: Character[]): PlaceLine[] {
  const waiting = waitingIn(table, room)
  const standing = others.filter((who) => canAct(table, who))
  const lines: PlaceLine[] = [
    ...waiting.map(({ name, amount, creature, isHiding }) => ({
      links: [{ to: characterRef(creature), name, before: amount === '1' ? '' : `${amount} × ` }],
      note: isHiding ? 'hiding' : 'waiting',
      buttons: [{ ...buttonOn(room, dismissAction, { name }), icon: 'cancel' }],
    })),
    ...linesOf(table, standing),
    ...linesOf(
      table,
      others.filter((who) => !standing.includes(who)),
    ),
  ]
  const canMeet = waiting.length > 0 || standing.some((who) => !isKnown(who))
  const isIdle = ({ id, role }: Character): boolean =>
    role === 'foe' && !table.fight?.fighters.includes(id)
  const canFight = waiting.some(({ isBystander }) => !isBystander) || standing.some(isIdle)
  lines[0]?.buttons.unshift(
    ...(canMeet ? [buttonOn(room, meetInRoomAction)] : []),
    ...(canFight ? [buttonOn(room, fightInRoomAction)] : []),
  )
  return [
    ...lines,
    ...lootIn(table, room),
    ...findsIn(table, room).map(({ name, amount = '1' }) => ({
      words: amount === '1' ? name : `${amount} × ${name}`,
      links: [],
      note: 'to be found',
      buttons: [{ ...buttonOn(room, dismissAction, { name }), icon: 'cancel' }],
    })),
  ]
}

const wayInto = (room: Room, note = ''): PlaceLine => ({
  links: [{ to: roomRef(room), name: room.label }],
  note,
  buttons: [buttonOn(room, enterRoomAction)],
})

export const wayOnto = ({ id, name }: Scene, note = '', more = {}): PlaceLine => ({
  links: [{ to: ref(scenes.kind, id), name }],
  note,
  buttons: [
    { label: 'Go', instant: true, call: { id: goToMapAction.id, answers: { map: id, ...more } } },
  ],
})

/** The stairs of a map, or of one floor on it. */
export const stairsOn = (
  { records }: CampaignTable,
  sceneId: string,
  floor?: Room['floor'],
): PlaceLine[] =>
  records.allWith(marks, 'sceneId', sceneId).flatMap(({ id, leadsTo, points: [at], isSecret }) => {
    const scene = leadsTo && (!floor || contains(floor, at)) && records.find(scenes, leadsTo)
    return scene ? wayOnto(scene, `by the ${isSecret ? 'secret ' : ''}stairs`, { stairs: id }) : []
  })

/** The rooms and maps that a page links to. Among namesakes, a room of the same map comes first. */
export function waysNamedIn(table: CampaignTable, text: string, sceneId?: string): PlaceLine[] {
  return linksIn(text).flatMap((name) => {
    const named = namesakes(table, name)
    const found = named.filter(({ of }) => of.kind === rooms.kind).map(({ value }) => value as Room)
    const room = found.find((each) => each.sceneId === sceneId) ?? found[0]
    const scene = named.find(({ of, id }) => of.kind === scenes.kind && id !== sceneId)
    return room ? wayInto(room) : scene ? wayOnto(scene.value as Scene) : []
  })
}

export const distinct = (ways: PlaceLine[]): PlaceLine[] =>
  [...Map.groupBy(ways, ({ links }) => links[0]?.to.id).values()].flatMap(([first]) => first ?? [])

function waysOut(table: CampaignTable, room: Room): PlaceLine[] {
  const site = siteOf(table, room.sceneId)
  const walked = (isPlaced(room) ? neighboursOf(site, room) : []).map(({ room: other, doors }) => {
    const door = doors.find(isHindered) ?? doors[0]
    return wayInto(other, door ? `by ${doorInWords(door)}` : '')
  })
  // A book's "see room 4" is a way, where there is no map to tell.
  const keys = isPlaced(room)
    ? []
    : [...room.text.matchAll(/\b(?:room|area) (\w+)/gi)].map(([, key = '']) => folded(key))
  const all = isPlaced(room) ? [] : roomsOf(table.records, room.sceneId)
  const cited = all.filter(({ key }) => keys.includes(folded(key)))
  const next = all[all.indexOf(room) + 1]
  return distinct([
    ...walked,
    ...(room.floor ? stairsOn(table, room.sceneId, room.floor) : []),
    ...waysNamedIn(table, room.text, room.sceneId),
    ...cited.map((other) => wayInto(other)),
    ...(next ? [wayInto(next, 'next in the key')] : []),
  ]).filter(({ links }) => links[0]?.to.id !== room.id)
}

export function roomView(table: CampaignTable, room: Room): RoomView {
  const { id, key, title, state, spot, sceneId } = room
  const [occupants, party] = [occupantsOf(table, room), partyAfoot(table)]
  return {
    id,
    key,
    title,
    state,
    spot,
    sceneId,
    canBePlaced: table.records.get(scenes, sceneId).isDrawn,
    isPartyIn:
      state !== 'unseen' && party.length > 0 && party.every((who) => occupants.includes(who)),
    here: whoIsIn(
      table,
      room,
      occupants.filter((who) => !isOfParty(who)),
    ),
    ways: waysOut(table, room),
  }
}
