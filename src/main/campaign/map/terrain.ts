import { cellKey } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import type { TerrainId } from '@shared/map/terrain'
import type { Draft } from '../core/draft'
import { summary } from '../core/summary'
import { partId, terrainPatches } from './records'

/** The side of the squares that terrain is stored in. */
const PATCH_SIDE = 16

const patchOf = (sceneId: string, { q, r }: Cell): string =>
  partId(sceneId, `${Math.floor(q / PATCH_SIDE)},${Math.floor(r / PATCH_SIDE)}`)

export const terrainOf = summary(terrainPatches, 'sceneId', (patches): Record<string, TerrainId> =>
  Object.fromEntries(patches.flatMap(({ cells }) => Object.entries(cells))),
)

export const terrainAt = (records: Draft, sceneId: string, cell: Cell): TerrainId | undefined =>
  records.find(terrainPatches, patchOf(sceneId, cell))?.cells[cellKey(cell)]

export function paint(
  records: Draft,
  sceneId: string,
  cell: Cell,
  terrain: TerrainId | null,
): void {
  const id = patchOf(sceneId, cell)
  const patch = records.find(terrainPatches, id)
  if (terrain)
    (patch ?? records.put(terrainPatches, { id, sceneId, cells: {} })).cells[cellKey(cell)] =
      terrain
  else if (patch) Reflect.deleteProperty(patch.cells, cellKey(cell))
}
