import { circleAround, filedByPatch, overlapOf } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { regionOf, within } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import { sightFrom } from '@shared/geometry/sight'
import { blocksSight, boundsOf } from '@shared/map/scene'
import type { Wall } from '@shared/map/scene'
import { remembering } from '../core/remembering'
import type { Site } from './tokens'
import { wallsOf } from './walls'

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

  readonly from = remembering(MOST_VIEWS, (x: number, y: number): Region => {
    const { barriers, bounds } = this
    return regionOf(sightFrom({ x, y }, barriers, Math.max(bounds.width, bounds.height)), bounds)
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
