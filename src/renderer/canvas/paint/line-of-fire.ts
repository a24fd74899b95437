import type { Point } from '@shared/geometry/grid'
import { along, gap } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import type { Viewport } from '../camera'
import { boxAt } from './layout'
import type { Layout } from './layout'
import { edgedLine, emsOf, INKS, write } from './pen'
import type { Pen } from './pen'

const TYPE_PIXELS = 12
const BARB_RADIANS = 0.45

export interface Shot extends Segment {
  /** The radius of the figure at each end. */
  radii: [number, number]
  words: string
  way: 'clear' | 'hindered' | 'blocked'
}

const LOOKS = {
  clear: { ink: INKS.light, dashes: [] },
  hindered: { ink: INKS.accent, dashes: [0.3, 0.2] },
  blocked: { ink: INKS.warning, dashes: [0.02, 0.22] },
}

/** An arrow from attacker to target, with words beside it that keep off the ground that is taken. */
export function paintLineOfFire(pen: Pen, shot: Shot, taken: Layout, viewport: Viewport): void {
  const { from, to, radii, words, way } = shot
  const [{ ink, dashes }, { scale }, length] = [LOOKS[way], viewport, gap(from, to)]
  if (length === 0) return
  const heading = Math.atan2(to.y - from.y, to.x - from.x)
  const off = ({ x, y }: Point, angle: number, by: number): Point => ({
    x: x + by * Math.cos(heading + angle),
    y: y + by * Math.sin(heading + angle),
  })
  const [start, tip] = [off(from, 0, radii[0] * 0.8), off(to, 0, -radii[1] * 0.8)]
  const barb = (side: number): Point => off(tip, side * BARB_RADIANS, -11 / scale)
  edgedLine(pen, [start, tip], ink, 2.5 / scale, dashes)
  edgedLine(pen, [barb(-1), tip, barb(1)], ink, 2.5 / scale)

  const size = { width: ((emsOf(words) + 1.2) * TYPE_PIXELS) / scale, height: 19 / scale }
  const aside = Math.abs(Math.sin(heading)) * size.width + Math.abs(Math.cos(heading)) * size.height
  const spots = [0.15, 0.7, 1.3].flatMap((margin) =>
    [0.5, 0.35, 0.65].flatMap((part) =>
      [-1, 1].map((side) => off(along(shot, part), (side * Math.PI) / 2, aside / 2 + margin)),
    ),
  )
  const at = spots.find((spot) => taken.isFree(boxAt(spot, size))) ?? along(shot, 0.5)
  write(pen, viewport, words, at, { size: TYPE_PIXELS, colour: ink, look: 'plate' })
}
