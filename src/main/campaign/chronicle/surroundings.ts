/** Where the party is, and what lies next to it. */
import type { Character } from '@main/rules/core/character'
import { isDead } from '@main/rules/core/incapacity'
import { placeOf } from '@main/rules/core/road/groups'
import { placeName } from '@main/rules/core/road/land'
import { groupOf } from '@main/rules/core/road/whereabouts'
import { party } from '@main/rules/core/table'
import type { BriefingLine } from '@shared/briefing'
import { distance } from '@shared/geometry/grid'
import { ref } from '@shared/ref'
import { gridOf } from '@shared/road/hexes'
import { count, listed } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { scenes } from '../map/records'
import { places } from '../road/records'
import { roadOf } from '../road/road-of'
import { roomOf, roomRef, sceneOf } from '../rooms/locations'
import { rooms, roomsOf } from '../rooms/records'
import type { Room } from '../rooms/records'
import { roomView } from '../rooms/views'
import { waitingIn, waitingInWords } from '../rooms/waiting'

const HEXES_NEAR = 3

type Spot = Pick<BriefingLine, 'label' | 'to'>

function spotOf(table: CampaignTable, who: Character): Spot {
  const [room, scene] = [roomOf(table, who), sceneOf(table.records, who.at)]
  if (room && scene) return { label: `${scene.name}, ${room.label}`, to: roomRef(room) }
  if (scene) return { label: scene.name, to: ref(scenes.kind, scene.id) }
  const road = roadOf(table)
  const group = groupOf(road, who)
  const [place, end] = [placeOf(road, group), group.route.at(-1)]
  if (place) return { label: place.name, to: ref(places.kind, place.id) }
  const goal = end && road.land?.placeAt(end)
  if (goal) return { label: `On the way to ${placeName(goal)}`, to: ref(places.kind, goal.id) }
  return { label: group.home ? 'Where they began' : 'On the road' }
}

const living = (table: CampaignTable): Character[] =>
  party(table).filter((who) => !isDead(table, who))

export function whereEveryoneIs(table: CampaignTable): BriefingLine[] {
  const members = living(table).map((who) => ({ who, spot: spotOf(table, who) }))
  const named = ({ name, presence }: Character): string =>
    presence === 'present' ? name : `${name} (${presence})`
  return [...Map.groupBy(members, ({ spot }) => spot.label)].map(([label, there]) => ({
    label,
    to: there[0]?.spot.to,
    text: listed(there.map(({ who }) => named(who))),
  }))
}

/** Those that lead off where they stand, and then whatever is still unseen of the same map. */
function roomsNear(table: CampaignTable, who: Character): Room[] {
  const { records } = table
  const [room, scene] = [roomOf(table, who), sceneOf(records, who.at)]
  const next = (room ? roomView(table, room).ways : [])
    .flatMap(({ links }) => links)
    .flatMap(({ to }) => (to.kind === rooms.kind && records.find(rooms, to.id)) || [])
  const unseen = scene ? roomsOf(records, scene.id).filter(({ state }) => state === 'unseen') : []
  return [...next, ...unseen]
}

function placesNear(table: CampaignTable, who: Character): BriefingLine[] {
  const road = roadOf(table)
  const [{ land }, { at }] = [road, groupOf(road, who)]
  if (!land || !at) return []
  return land.places
    .map((place) => ({ place, hexes: distance(gridOf(land.map), at, place.cell) }))
    .filter(({ hexes }) => hexes > 0 && hexes <= HEXES_NEAR)
    .sort((a, b) => a.hexes - b.hexes)
    .map(({ place: { id, name, isSecret }, hexes }) => ({
      label: name,
      to: ref(places.kind, id),
      text: count(Math.round(hexes * land.map.milesAHex * 10) / 10, 'mile'),
      isSecret,
    }))
}

/** Rooms for those who are inside, and places for those who are out. */
export function nearby(table: CampaignTable): BriefingLine[] {
  const parts = Map.groupBy(living(table), (who) => spotOf(table, who).label)
  const lines = [...parts.values()].flatMap(([who]) => {
    const near = who ? roomsNear(table, who) : []
    if (who && near.length === 0) return placesNear(table, who)
    return near.map((room) => ({
      label: room.label,
      to: roomRef(room),
      text: [room.state, waitingInWords(waitingIn(table, room))].filter(Boolean).join(': '),
    }))
  })
  return [...new Map(lines.map((line) => [line.to?.id, line])).values()]
}
