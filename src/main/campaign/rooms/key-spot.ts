import type { Point } from '@shared/geometry/grid'
import { circleAround, gap } from '@shared/geometry/plane'
import { contains } from '@shared/geometry/region'
import type { Room } from './records'

/** From the middle of a key to the middle of an icon, in cells. */
const CLEARANCE = 1.1
const STEPS_ASIDE = [0.6, 1.2, 1.8]

/** Where a room's key is drawn: on its spot, or as near as keeps it off the map's icons. */
export function keySpotOf({ spot, floor }: Room, icons: Point[]): Point | null {
  const roomAt = (at: Point): number =>
    icons.reduce((least, icon) => Math.min(least, gap(at, icon)), CLEARANCE)
  if (!spot || roomAt(spot) === CLEARANCE) return spot
  return STEPS_ASIDE.flatMap((away) => circleAround(spot, away, 8))
    .filter((at) => !floor || circleAround(at, 0.4, 4).every((edge) => contains(floor, edge)))
    .reduce((best, at) => (roomAt(at) > roomAt(best) ? at : best), spot)
}
