import { groupName, groupsOf } from '@main/rules/core/road/groups'
import type { Land } from '@main/rules/core/road/land'
import type { Road } from '@main/rules/core/road/road'
import type { Brush, roadRequests } from '@shared/contract/road'
import { cellInRow } from '@shared/geometry/cells'
import { cellKey, centreOf } from '@shared/geometry/grid'
import { refuse } from '@shared/refusal'
import { cellsOf, gridOf, isOnMap } from '@shared/road/hexes'
import { overlandSchema } from '@shared/road/overland'
import type { Hex, Overland } from '@shared/road/overland'
import type { GroupMarker, OverlandView } from '@shared/road/views'
import { namesOf, numberedName } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { command, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { paint } from './paint'
import { hexPatches, overlands, places, roadState } from './records'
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
function paintedOverland(table: CampaignTable, wanted?: string): OverlandView | null {
  const { records } = table
  const road = roadOf(table)
  const all = records.all(overlands)
  const withId = (id?: string | null) => all.find((each) => each.id === id)
  const { id, name } = withId(wanted) ?? withId(road.state.overlandId) ?? all[0] ?? {}
  const land = id && landOf(records, id)
  if (!land || !name) return null
  const { map, unpainted } = land
  const hasParty = id === road.state.overlandId
  const painted = records
    .allWith(hexPatches, 'overlandId', id)
    .flatMap(({ hexes }) => Object.entries(hexes))
  return {
    id,
    name,
    all: all.map(({ id, name }) => ({ id, name })),
    hasParty,
    map,
    places: land.places,
    unpainted,
    hexes: { ...Object.fromEntries(painted), ...(hasParty && hexesInSight(road, land)) },
    groups: hasParty ? markers(road, land) : [],
  }
}

/** With every hex spelt out, for paper. */
export function overlandView(table: CampaignTable, id?: string): OverlandView | null {
  const painted = paintedOverland(table, id)
  const land = painted && landOf(table.records, painted.id)
  if (!land) return null
  const hexes = cellsOf(land.map).map((cell) => [cellKey(cell), land.hexAt(cell)])
  return { ...painted, hexes: { ...Object.fromEntries(hexes), ...painted.hexes } }
}

export const OFF_THE_MAP = {
  at: null,
  progress: 0,
  toward: null,
  trail: [],
  route: [],
  waypoints: [],
}

/** Whoever is not on the party's map, or has fallen off its edge, is put in the middle. */
function keepGroupsOn({ records }: CampaignTable, map: Overland, before = map): void {
  const middle = cellInRow(gridOf(map), Math.floor(map.columns / 2), Math.floor(map.rows / 2))
  for (const group of groupsOf(records.the(roadState))) {
    group.progress *= map.milesAHex / before.milesAHex
    if (group.route.some((cell) => !isOnMap(map, cell)))
      Object.assign(group, { route: [], waypoints: [] })
    if (group.at && isOnMap(map, group.at)) continue
    Object.assign(group, structuredClone(OFF_THE_MAP), { at: middle })
  }
}

/** The party is put on it only if it is on no other. */
export function addOverland(
  table: CampaignTable,
  wanted: string,
  map: Overland,
): { id: string; land: Land } {
  const { records } = table
  const name = numberedName(wanted, namesOf(records.all(overlands)), true)
  const { id } = records.put(overlands, { id: table.newId(), name, map, wasLeft: false })
  const state = records.the(roadState)
  if (!state.overlandId) {
    state.overlandId = id
    keepGroupsOn(table, map)
  }
  return { id, land: landOf(records, id) as Land }
}

function setMap(table: CampaignTable, id: string | null, map: Overland): void {
  if (!id) return void addOverland(table, FIRST_NAME, map)
  const record = table.records.get(overlands, id)
  if (id === table.records.the(roadState).overlandId) keepGroupsOn(table, map, record.map)
  record.map = map
}

const FIRST_NAME = 'Overland'

/** The one that a request names, or else the party's. */
const meant = ({ records }: CampaignTable, id?: string): string | null =>
  id ?? records.the(roadState).overlandId

const STROKES: Partial<Record<Brush, string>> = {
  erase: 'Erase roads and rivers',
  reveal: 'Reveal hexes',
  hide: 'Hide hexes',
}

export const overlandHandlers = {
  'overland.view': view((table, { overland }) => paintedOverland(table, overland)),
  'overland.set': command('Set up the overland map', (table, { overland, map }) =>
    setMap(table, meant(table, overland), map),
  ),
  'overland.create': command(
    'Add an overland map',
    (table) => addOverland(table, FIRST_NAME, overlandSchema.parse({})).id,
  ),
  'overland.remove': command('Remove an overland map', (table, { overland }) => {
    const { name } = table.records.get(overlands, overland)
    const state = table.records.the(roadState)
    if (overland === state.overlandId)
      for (const group of groupsOf(state)) Object.assign(group, structuredClone(OFF_THE_MAP))
    table.records.remove(overlands, overland)
    table.label = `Remove ${name}`
  }),
  'overland.paint': command('Paint', (table, { overland, brush, cells }) => {
    table.label = STROKES[brush] ?? `Paint ${brush}`
    const land = landOf(table.records, meant(table, overland))
    paint(land ?? refuse('There is no overland map.'), brush, cells)
  }),
  'place.save': command('Save a place', (table, { place }) => {
    const overlandId = meant(table, place.overlandId ?? undefined)
    table.records.put(places, { ...place, overlandId, id: place.id || table.newId() })
  }),
  'place.remove': command('Remove a place', ({ records }, { id }) => records.remove(places, id)),
} satisfies Partial<Handlers<typeof roadRequests>>
