import { isAt } from '@main/rules/core/location'
import { party } from '@main/rules/core/table'
import type { Point } from '@shared/geometry/grid'
import { boxOfRegion } from '@shared/geometry/region'
import type { Scene } from '@shared/map/scene'
import type { Artwork } from '@shared/print/printouts'
import { ref } from '@shared/ref'
import type { CampaignTable } from '../core/campaign-table'
import { scenes } from '../map/records'
import { overlands, roadState } from '../road/records'
import { roomsOf } from '../rooms/records'
import { publicDrawing } from './battlemap'
import { publicOverland } from './overland'
import { publicWords } from './words'

export type ExploredMap = Artwork & {
  /** The land is a picture, so its hexes may never have been painted. */
  isPictured?: boolean
  /** Of the rooms that they have entered. */
  names?: { at: Point; name: string }[]
}

/** Revealing part of a map is also how one is prepared, so they must have set foot on it. */
const hasBeenOn = (table: CampaignTable, { id }: Scene): boolean =>
  roomsOf(table.records, id).some(({ state }) => state !== 'unseen') ||
  party(table).some((who) => isAt(who, ref(scenes.kind, id))) ||
  table.store.log
    .scan({ about: ref(scenes.kind, id), kind: 'map' }, 'on')
    .some(({ who }) => who.length > 0)

export const roomsEntered = (
  table: CampaignTable,
  sceneId: string,
): { at: Point; name: string }[] =>
  roomsOf(table.records, sceneId).flatMap(({ state, spot, title }) =>
    spot && state !== 'unseen' ? { at: spot, name: publicWords(title) } : [],
  )

function siteOf(table: CampaignTable, { id }: Scene): ExploredMap[] {
  const drawing = publicDrawing(table, id)
  const names = roomsEntered(table, id)
  return drawing.revealed && boxOfRegion(drawing.revealed)
    ? [{ kind: 'battle', drawing, names }]
    : []
}

function landsOf(table: CampaignTable): ExploredMap[] {
  const { records } = table
  return records
    .all(overlands)
    .filter(({ id, wasLeft }) => wasLeft || id === records.the(roadState).overlandId)
    .flatMap(({ id, map }) => {
      const drawing = publicOverland(table, id)
      return drawing && Object.keys(drawing.hexes).length > 0
        ? { kind: 'overland', drawing, isPictured: Boolean(map.picture) }
        : []
    })
}

/** Each overland and each fogged map that the party has been on, as far as it is revealed. */
export function exploredMaps(table: CampaignTable): ExploredMap[] {
  const sites = table.records
    .all(scenes)
    .filter((scene) => scene.hasFog && hasBeenOn(table, scene))
    .flatMap((scene) => siteOf(table, scene))
  return [...landsOf(table), ...sites]
}
