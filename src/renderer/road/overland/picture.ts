import { cellAt } from '@shared/geometry/grid'
import { placeInRows } from '@shared/geometry/cells'
import { boxOfPicture } from '@shared/map/pictures'
import type { PlacedPicture } from '@shared/map/pictures'
import { gridOf, MOST_HEXES_ACROSS } from '@shared/road/hexes'
import type { Overland } from '@shared/road/overland'
import { send } from '../../api/bridge'

const HEXES_ACROSS_AT_FIRST = 24

/** The map, with just enough hexes to cover a picture. */
export function covering(map: Overland, picture: PlacedPicture): Overland {
  const { x, y, width, height } = boxOfPicture(picture)
  const grid = gridOf(map)
  const { column, row } = placeInRows(grid, cellAt(grid, { x: x + width, y: y + height }))
  const within = (last: number): number => Math.max(2, Math.min(MOST_HEXES_ACROSS, last + 1))
  return { ...map, picture, columns: within(column), rows: within(row) }
}

export async function layHexesOverPicture(map: Overland, overland?: string): Promise<void> {
  const added = await send('picture.add')
  if (!added) return
  const { hash, width, height } = added
  const pixelsPerCell = Math.max(1, Math.round(width / HEXES_ACROSS_AT_FIRST))
  await send('overland.set', {
    overland,
    map: covering(map, { hash, width, height, x: 0, y: 0, pixelsPerCell }),
  })
}
