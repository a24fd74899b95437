import { groupName, groupsOf } from '@main/rules/core/road/groups'
import type { Land } from '@main/rules/core/road/land'
import type { Road } from '@main/rules/core/road/road'
import type { Brush, roadRequests } from '@shared/contract/road'
import { cellInRow } from '@shared/geometry/cells'
import { cellKey, centreOf } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { cellsOf, gridOf, isOnMap } from '@shared/road/hexes'
import type { Hex, Overland } from '@shared/road/overland'
import type { GroupMarker, OverlandView } from '@shared/road/views'
import type { CampaignTable } from '../core/campaign-table'
import { command, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { paint } from './paint'
import { hexPatches, overland, places, roadState } from './records'
import { landOf, roadOf } from './road-of'

export function markers(road: Road, { map }: Land): GroupMarker[] {
  return groupsOf(road.state).flatMap((group) => {
    const { id, at, toward, progress, trail, route, waypoints } = group
    if (!at) return []
    const [from, to] = [centreOf(gridOf(map), at), centreOf(gridOf(map), toward ?? at)]
    const part = Math.min(1, Math.max(0, progress / map.milesAHex))
    const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }
    return { id, name: groupName(road, group), at, point, trail, route, waypoints }
  })
}

/** What each group sees now. It is stored only once they march on, so a misplaced marker does no harm. */
export const hexesInSight = (road: Road, land: Land): Record<string, Hex> =>
  Object.fromEntries(
    groupsOf(road.state)
      .flatMap(({ at }) => (at ? land.seenFrom(at) : []))
      .map((cell) => [cellKey(cell), { ...land.hexAt(cell), isRevealed: true }]),
  )

/** The window is sent this after every step, so it leaves out the hexes that were never touched. */
function paintedOverland(table: CampaignTable): OverlandView | null {
  const road = roadOf(table)
  const { land } = road
  if (!land) return null
  const { map, unpainted } = land
  const painted = table.records.all(hexPatches).flatMap(({ hexes }) => Object.entries(hexes))
  return {
    map,
    places: land.places,
    unpainted,
    hexes: { ...Object.fromEntries(painted), ...hexesInSight(road, land) },
    groups: markers(road, land),
  }
}

/** With every hex spelt out, for paper. */
export function overlandView(table: CampaignTable): OverlandView | null {
  const land = landOf(table.records)
  const painted = paintedOverland(table)
  if (!land || !painted) return null
  const hexes = cellsOf(land.map).map((cell) => [cellKey(cell), land.hexAt(cell)])
  return { ...painted, hexes: { ...Object.fromEntries(hexes), ...painted.hexes } }
}

/** Whoever is not on the map, or has fallen off its edge, is put in the middle. */
function setMap({ records }: CampaignTable, map: Overland): void {
  const record = records.the(overland)
  const rescale = map.milesAHex / (record.map?.milesAHex ?? map.milesAHex)
  record.map = map
  const middle = cellInRow(gridOf(map), Math.floor(map.columns / 2), Math.floor(map.rows / 2))
  for (const group of groupsOf(records.the(roadState))) {
    group.progress *= rescale
    if (group.route.some((cell) => !isOnMap(map, cell)))
      Object.assign(group, { route: [], waypoints: [] })
    if (group.at && isOnMap(map, group.at)) continue
    Object.assign(group, {
      at: middle,
      progress: 0,
      toward: null,
      trail: [],
      route: [],
      waypoints: [],
    })
  }
}

const STROKES: Partial<Record<Brush, string>> = {
  erase: 'Erase roads and rivers',
  reveal: 'Reveal hexes',
  hide: 'Hide hexes',
}

export const overlandHandlers = {
  'overland.view': view(paintedOverland),
  'overland.set': command('Set up the overland map', (table, { map }) => setMap(table, map)),
  'overland.paint': command('Paint', (table, { brush, cells }) => {
    table.label = STROKES[brush] ?? `Paint ${brush}`
    paint(landOf(table.records) ?? refuse('There is no overland map.'), brush, cells)
  }),
  'place.save': command('Save a place', (table, { place }) => {
    table.records.put(places, { ...place, id: place.id || table.newId() })
  }),
  'place.remove': command('Remove a place', ({ records }, { id }) => records.remove(places, id)),
} satisfies Partial<Handlers<typeof roadRequests>>
