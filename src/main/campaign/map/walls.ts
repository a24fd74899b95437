/** Each wall is listed in every patch that it passes through. */
import { crosses, squaresAlong } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import type { Wall } from '@shared/map/scene'
import type { Draft } from '../core/draft'
import { partId, wallPatches } from './records'

const PATCH_CELLS = 8

const patchesAlong = (sceneId: string, segment: Segment): string[] =>
  squaresAlong(segment, PATCH_CELLS).map((square) => partId(sceneId, square.join()))

export function wallsOf(draft: Draft, sceneId: string): Wall[] {
  const listed = draft.all(wallPatches, sceneId).flatMap(({ walls }) => walls)
  return [...new Map(listed.map((wall) => [wall.id, wall])).values()]
}

export function addWalls(draft: Draft, sceneId: string, walls: Wall[]): void {
  for (const wall of walls) {
    for (const id of patchesAlong(sceneId, wall)) {
      const patch =
        draft.find(wallPatches, id) ?? draft.put(wallPatches, { id, sceneId, walls: [] })
      patch.walls.push(wall)
    }
  }
}

/** Returns those that were there. */
export function removeWalls(draft: Draft, sceneId: string, ids: string[]): Wall[] {
  const doomed = new Set(ids)
  const removed = wallsOf(draft, sceneId).filter(({ id }) => doomed.has(id))
  for (const patch of draft.all(wallPatches, sceneId)) {
    patch.walls = patch.walls.filter(({ id }) => !doomed.has(id))
    if (patch.walls.length === 0) draft.remove(wallPatches, patch.id)
  }
  return removed
}

/** Reads only the patches along the way. */
export const isWalled = (
  draft: Draft,
  sceneId: string,
  way: Segment,
  blocks: (wall: Wall) => boolean,
): boolean =>
  patchesAlong(sceneId, way).some((id) =>
    draft.find(wallPatches, id)?.walls.some((wall) => blocks(wall) && crosses(way, wall)),
  )
