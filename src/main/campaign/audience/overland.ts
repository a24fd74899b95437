import { cellKey } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { cellsOf } from '@shared/road/hexes'
import type { OverlandDrawing } from '@shared/road/views'
import type { CampaignTable } from '../core/campaign-table'
import { hexesInSight, markers } from '../road/overland'
import { landOf, roadOf } from '../road/road-of'
import { publicWords } from './words'

/** Without the picture, or a planned route, which would show what lies in hexes yet unseen. */
export function publicOverland(
  table: CampaignTable,
  id?: string,
  { isWhole = false } = {},
): OverlandDrawing | null {
  const road = roadOf(table)
  const land = landOf(table.records, id)
  const hasParty = !id || id === road.state.overlandId
  if (!land) return null
  const { shape, columns, rows, milesAHex } = land.map
  const inSight = hasParty ? hexesInSight(road, land) : {}
  const isRevealed = (cell: Cell): boolean =>
    isWhole || cellKey(cell) in inSight || land.hexAt(cell).isRevealed
  return {
    map: { shape, columns, rows, milesAHex, picture: null },
    hexes: Object.fromEntries(
      cellsOf(land.map)
        .filter(isRevealed)
        .map((cell) => {
          const { terrain, road, river } = land.hexAt(cell)
          return [cellKey(cell), { terrain, road, river, isRevealed: true }]
        }),
    ),
    places: land.places
      .filter(({ cell, isSecret }) => isRevealed(cell) && !isSecret)
      .map(({ name, cell, icon }) => ({ name: publicWords(name), cell, icon, isSecret: false })),
    groups: (hasParty ? markers(road, land) : []).map(({ id, name, at, point, trail }) => {
      return { id, name: publicWords(name), at, point, trail, route: [], waypoints: [] }
    }),
  }
}
