/** Each wall is listed in every patch that it passes through, so only those nearby are ever read. */
import { cellKey } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import {
  crosses,
  filedByPatch,
  PATCH_CELLS,
  squaresAlong,
  touches,
  widened,
} from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import type { Wall } from '@shared/map/scene'
import type { Draft } from '../core/draft'
import { summary } from '../core/summary'
import { partId, wallPatches } from './records'

/** A diagonal, and a little more. */
const LONGEST_STEP = 1.5

export const wallsOf = summary(wallPatches, 'sceneId', (patches): Wall[] => {
  const listed = patches.flatMap(({ walls }) => walls)
  return [...new Map(listed.map((wall) => [wall.id, wall])).values()]
})

export function addWalls(records: Draft, sceneId: string, walls: Wall[]): void {
  for (const [patch, added] of filedByPatch(walls)) {
    const id = partId(sceneId, patch)
    const before = records.find(wallPatches, id)?.walls ?? []
    records.put(wallPatches, { id, sceneId, walls: [...before, ...added] })
  }
}

/** Returns those that were there. */
export function removeWalls(records: Draft, sceneId: string, ids: string[]): Wall[] {
  const doomed = new Set(ids)
  const removed = wallsOf(records, sceneId).filter(({ id }) => doomed.has(id))
  for (const patch of records.allWith(wallPatches, 'sceneId', sceneId)) {
    patch.walls = patch.walls.filter(({ id }) => !doomed.has(id))
    if (patch.walls.length === 0) records.remove(wallPatches, patch.id)
  }
  return removed
}

/** The walls of a scene that block something, read as they are asked about. */
export class Barriers {
  private readonly patches = new Map<string, Wall[]>()
  private readonly surroundings = new Map<string, Wall[]>()

  constructor(
    private readonly records: Draft,
    private readonly sceneId: string,
    private readonly blocks: (wall: Wall) => boolean,
  ) {}

  get(patch: string): Wall[] {
    let walls = this.patches.get(patch)
    if (!walls) {
      walls =
        this.records.find(wallPatches, partId(this.sceneId, patch))?.walls.filter(this.blocks) ?? []
      this.patches.set(patch, walls)
    }
    return walls
  }

  bar(way: Segment): boolean {
    return squaresAlong(way, PATCH_CELLS).some((square) =>
      this.get(square.join()).some((wall) => crosses(way, wall)),
    )
  }

  /** The same for a single step, of which a search tries many from each place. */
  barStep(step: Segment): boolean {
    return this.near(step.from).some((wall) => crosses(step, wall))
  }

  private near({ x, y }: Point): Wall[] {
    const [q, r] = [Math.floor(x), Math.floor(y)]
    let walls = this.surroundings.get(cellKey({ q, r }))
    if (walls) return walls
    const box = widened({ x: q, y: r, width: 1, height: 1 }, LONGEST_STEP)
    const lines = (start: number): number[] => [
      ...new Set([start, start + box.width].map((at) => Math.floor(at / PATCH_CELLS))),
    ]
    walls = lines(box.x)
      .flatMap((column) => lines(box.y).flatMap((row) => this.get(`${column},${row}`)))
      .filter((wall) => touches(box, wall))
    this.surroundings.set(cellKey({ q, r }), walls)
    return walls
  }
}
