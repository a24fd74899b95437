/** Each wall is listed in every patch that it passes through, so only those nearby are ever read. */
import { cellNumber } from '@shared/geometry/grid'
import type { Point } from '@shared/geometry/grid'
import {
  crosses,
  filedByPatch,
  PATCH_CELLS,
  squaresAlong,
  touches,
  widened,
} from '@shared/geometry/plane'
import type { Box, Segment } from '@shared/geometry/plane'
import type { Wall } from '@shared/map/scene'
import type { Draft } from '../core/draft'
import { summary } from '../core/summary'
import { partId, wallPatches } from './records'

/** A diagonal, and a little more. */
const LONGEST_STEP = 1.5

/** Open ground is ruled out this many cells at a time. With a step each side, it is within a patch's width. */
const BLOCK_CELLS = 4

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
  private readonly blocksOfCells = new Map<number, Wall[]>()
  private readonly surroundings = new Map<number, Wall[]>()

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

  private near(at: Point): Wall[] {
    const inBlock = this.around(at, BLOCK_CELLS, this.blocksOfCells, (box) => {
      const lines = (start: number): number[] => [
        ...new Set([start, start + box.width].map((edge) => Math.floor(edge / PATCH_CELLS))),
      ]
      return lines(box.x).flatMap((q) => lines(box.y).flatMap((r) => this.get(`${q},${r}`)))
    })
    return inBlock.length > 0 ? this.around(at, 1, this.surroundings, () => inBlock) : inBlock
  }

  /** Those of `among` within a step of the square, so many cells across, that a point lies in. */
  private around(
    { x, y }: Point,
    side: number,
    known: Map<number, Wall[]>,
    among: (box: Box) => Wall[],
  ): Wall[] {
    const [q, r] = [Math.floor(x / side), Math.floor(y / side)]
    let walls = known.get(cellNumber({ q, r }))
    if (walls) return walls
    const box = widened({ x: q * side, y: r * side, width: side, height: side }, LONGEST_STEP)
    walls = among(box).filter((wall) => touches(box, wall))
    known.set(cellNumber({ q, r }), walls)
    return walls
  }
}
