import type { Point } from '@shared/geometry/grid'
import { boxAround, circleAround, filedByPatch, overlapOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { boxOfRegion, regionOf, spread, within } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { sightFrom } from '@shared/geometry/sight'
import { Stencil } from '@shared/geometry/stencil'
import { blocksSight, boundsOf } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import { remembering } from '../core/remembering'
import type { Site } from './tokens'
import { wallsOf } from './walls'

/** Sight goes this far into a wall, to show its face. */
export const WALL_FACE_DOTS = 2

/** Twice as many as a large party needs. */
const MOST_VIEWS = 24
const MOST_POOLS = 96

/** What can be seen, or lit, from any point of a map, for as long as its walls stay as they are. */
export class Sightlines {
  private readonly barriers: Map<string, Wall[]>

  constructor(
    walls: Wall[],
    private readonly bounds: Box,
  ) {
    this.barriers = filedByPatch(walls.filter(blocksSight))
  }

  readonly from = remembering(MOST_VIEWS, (x: number, y: number): Point[] =>
    sightFrom({ x, y }, this.barriers, Math.max(this.bounds.width, this.bounds.height)),
  )

  /** All that lies in some views, and is lit if it must be. It goes a little way into each wall. */
  readonly seen = remembering(4, (lit: Region | null, ...views: Point[][]): Region => {
    const reach = lit ? boxOfRegion(lit) : views.length > 0 && boxAround(views.flat())
    if (!reach) return {}
    const stencil = new Stencil(overlapOf(this.bounds, reach), WALL_FACE_DOTS)
    for (const view of views) stencil.add(view)
    if (lit) return spread(within(lit, stencil.region), WALL_FACE_DOTS)
    for (let dots = 0; dots < WALL_FACE_DOTS; dots++) stencil.spread()
    return stencil.region
  })

  readonly within = remembering(MOST_POOLS, (x: number, y: number, radius: number): Region => {
    const square = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }
    const box = overlapOf(this.bounds, square)
    const view = regionOf(sightFrom({ x, y }, this.barriers, radius), box)
    return within(view, regionOf(circleAround({ x, y }, radius), box))
  })
}

const among = remembering(
  2,
  (walls: Wall[], x: number, y: number, width: number, height: number) =>
    new Sightlines(walls, { x, y, width, height }),
)

export function sightlinesOf({ records, scene }: Site): Sightlines {
  const { x, y, width, height } = boundsOf(scene)
  return among(wallsOf(records, scene.id), x, y, width, height)
}
