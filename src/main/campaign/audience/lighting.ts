/** Players get only the light that falls where they can see, and nothing of a source out of view. */
import { isKnown } from '@main/rules/core/audience'
import type { Point } from '@shared/geometry/grid'
import { boxAround, gap, widened } from '@shared/geometry/plane'
import { coverage, DOTS_PER_CELL, rowsOf, runsOf } from '@shared/geometry/region'
import { shrunk, spread, within } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Glow, Lighting } from '@shared/map/light'
import { remembering } from '../core/remembering'
import { glowsOn } from '../map/light'
import { seenOf } from '../map/sight'
import { WALL_FACE_DOTS } from '../map/sightlines'
import type { Site } from '../map/tokens'

/** Fog lifts a little beyond a wall. Light that falls only there is on the far side. */
const BEYOND_WALLS_DOTS = WALL_FACE_DOTS + 1

function partSeen({ at, radius, over }: Glow, seen: Region | null): Region {
  const covered = seen ? coverage(seen, widened(boxAround([at]), radius + 1)) : 'all'
  if (!seen || covered !== 'some') return covered === 'all' ? over : {}
  const near = within(spread(over, BEYOND_WALLS_DOTS), seen)
  const clearlySeen = within(over, shrunk(near, BEYOND_WALLS_DOTS))
  return within(over, spread(clearlySeen, BEYOND_WALLS_DOTS))
}

/** The middle of the region's dot that is nearest a point. */
function nearestIn(region: Region, to: Point): Point | undefined {
  const column = Math.floor(to.x * DOTS_PER_CELL)
  let nearest: Point | undefined
  for (const [row, edges] of rowsOf(region)) {
    for (const [start, end] of runsOf(edges)) {
      const x = (Math.max(start, Math.min(end - 1, column)) + 0.5) / DOTS_PER_CELL
      const dot = { x, y: (row + 0.5) / DOTS_PER_CELL }
      if (!nearest || gap(dot, to) < gap(nearest, to)) nearest = dot
    }
  }
  return nearest
}

/** Light from round a corner seems to come from the brightest spot that they can see. */
const publicGlows = remembering(1, (glows: Glow[], seen: Region | null): Glow[] =>
  glows.flatMap((glow) => {
    const over = partSeen(glow, seen)
    const at = nearestIn(over, glow.at)
    if (!at) return []
    const spent = Math.min(0.9, Math.round((10 * gap(at, glow.at)) / glow.radius) / 10)
    const radius = Math.ceil((glow.radius - gap(at, glow.at)) * DOTS_PER_CELL) / DOTS_PER_CELL
    return { at, radius, spent, colour: glow.colour, isCarried: glow.isCarried, over }
  }),
)

export function publicLighting(site: Site): Lighting {
  const glows = glowsOn(site, ({ character }) => isKnown(character))
  return { isDark: site.scene.isDark, glows: publicGlows(glows, seenOf(site)) }
}
