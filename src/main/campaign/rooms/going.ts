/** The party going onto a map, and leaving it. */
import type { TableAction } from '@main/rules/core/action'
import { askCell, pick, title } from '@main/rules/core/ask'
import { withThoseInSight } from '@main/rules/core/draw-in'
import { fighters } from '@main/rules/core/table'
import { groundOf, groupOf } from '@main/rules/core/road/whereabouts'
import { centreOf } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import { gap } from '@shared/geometry/plane'
import type { Mark } from '@shared/map/scene'
import { newMarkSchema } from '@shared/map/schemas'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import {
  comeOnto,
  halt,
  isOfParty,
  needsEntrance,
  partyHere,
  theyDo,
  whoLeaves,
} from '../map/going'
import { marks, scenes } from '../map/records'
import { addMark, siteOf, tell } from '../map/scenes'
import { wallsOf } from '../map/walls'
import { roadOf } from '../road/road-of'
import { arrive } from './entering'
import { roomOf, roomRef, sceneOf } from './locations'
import { usualMovers } from './marching'

/** The stairs of a map that lead back to another: of several, those nearest to the ones taken. */
function stairsBack(
  { records }: CampaignTable,
  sceneId: string,
  fromId?: string,
  taken?: Mark,
): Point | undefined {
  const away = ({ points: [at] }: Mark): number => (taken ? gap(at, taken.points[0]) : 0)
  return records
    .allWith(marks, 'sceneId', sceneId)
    .filter(({ leadsTo }) => fromId !== undefined && leadsTo === fromId)
    .sort((a, b) => away(a) - away(b))[0]?.points[0]
}

export const goToMapAction: TableAction<CampaignTable> = {
  id: 'go-to-map',
  label: 'Go to a map',
  *run(table, { answers = {} }) {
    const { records } = table
    const scene = yield* pick({
      key: 'map',
      label: 'Map',
      tucked: true,
      from: records.all(scenes),
      option: ({ id, name }) => ({ value: id, label: name }),
      none: 'There are no maps yet.',
    })
    const site = siteOf(table, scene.id)
    yield* title(`Go to ${scene.name}`)
    const from = sceneOf(records, table.here)
    const taken = records.find(marks, String(answers.stairs))
    const movers = yield* whoLeaves(table, usualMovers(table))
    let at = stairsBack(table, scene.id, from?.id, taken) ?? (taken ? undefined : scene.entrance)
    const mustAsk =
      !at && movers.length > 0 && (taken ? scene.isDrawn : needsEntrance(site, movers))
    if (mustAsk || answers.entrance) {
      const cell = yield* askCell({ key: 'entrance', label: 'Where they come in' })
      at = centreOf(scene.grid, cell)
      const back = newMarkSchema.parse({ kind: 'stairs', points: [at], leadsTo: taken?.sceneId })
      if (taken) addMark(table, scene.id, back)
      else scene.entrance = at
    }
    comeOnto(site, movers, at ? { at } : undefined)
    const party = movers.filter(isOfParty)
    table.log({
      kind: 'map',
      audience: 'gm',
      text: `${theyDo(table, party, 'come')} onto the map “${scene.name}”.`,
      who: party,
      about: [{ kind: scenes.kind, id: scene.id, name: scene.name }],
    })
    if (scene.placeId || !scene.isDrawn || wallsOf(records, scene.id).length > 0) halt(table, party)
    const room = party[0] && roomOf(table, party[0])
    if (room?.state !== 'unseen') return
    yield* arrive(table, room, party)
    return roomRef(room)
  },
}

export const leaveMapAction: TableAction<CampaignTable> = {
  id: 'leave-map',
  label: 'Leave the map',
  *run(table, { answers }) {
    const road = roadOf(table)
    const { name } = sceneOf(table.records, table.here) ?? refuse('They are on no map.')
    // Putting the map away is not running away: whoever they face is still before them.
    const facing = table.fight ? fighters(table) : withThoseInSight(table, partyHere(table))
    const movers = answers?.withFoes ? facing : yield* whoLeaves(table)
    const outside = groundOf(road, movers[0] ? groupOf(road, movers[0]) : road.state.main)
    for (const who of movers) who.at = outside
    table.here = outside
    tell(table, `${theyDo(table, movers.filter(isOfParty), 'leave')} “${name}”.`)
  },
}
