import { cellKey } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { cellsOf } from '@shared/road/hexes'
import type { OverlandDrawing } from '@shared/road/views'
import type { CampaignTable } from '../core/campaign-table'
import { hexesInSight, markers } from '../road/overland'
import { roadOf } from '../road/road-of'
import { publicWords } from './words'

/** Without the picture, or a planned route, which would show what lies in hexes yet unseen. */
export function publicOverland(table: CampaignTable): OverlandDrawing | null {
  const road = roadOf(table)
  const { land } = road
  if (!land) return null
  const { shape, columns, rows, milesAHex } = land.map
  const inSight = hexesInSight(road, land)
  const isRevealed = (cell: Cell): boolean =>
    cellKey(cell) in inSight || land.hexAt(cell).isRevealed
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
    groups: markers(road, land).map(({ id, name, at, point, trail }) => {
      return { id, name: publicWords(name), at, point, trail, route: [], waypoints: [] }
    }),
  }
}
