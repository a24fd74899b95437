/** Small signs at a token's left: that it carries a light, and that the players cannot see it. */
import type { Point } from '@shared/geometry/grid'
import type { Figure } from '@shared/map/drawing'
import type { Viewport } from '../camera'
import { circle, drawIcon, fill, INKS, stamp, stroke } from './pen'
import type { Pen } from './pen'

const SIGNS = {
  light: { icon: 'flame', plate: '#ffb454', ink: '#5a1a04' },
  unseen: { icon: 'sight-disabled', plate: INKS.dark, ink: INKS.light },
}

/** Below this many pixels a cell, a sign would hide its token. */
const LEAST_SIGNED = 14
const SIZE = { cells: 0.4, leastPixels: 14 }

export const isUnseen = ({ isHidden, isUnmet, isOutOfSight }: Figure): boolean =>
  isHidden || isUnmet === true || isOutOfSight === true

export function paintSigns(pen: Pen, figure: Figure, middle: Point, viewport: Viewport): void {
  if (viewport.scale < LEAST_SIGNED) return
  const size = Math.max(SIZE.cells, SIZE.leastPixels / viewport.scale)
  const signs = [isUnseen(figure) && SIGNS.unseen, figure.hasLight && SIGNS.light]
  const out = 0.36 * figure.size
  for (const [row, { icon, plate, ink }] of signs.flatMap((sign) => sign || []).entries()) {
    const at = { x: middle.x - out, y: middle.y - out + row * size }
    stamp(pen, viewport, { key: `sign ${icon}`, at, size }, (small) => {
      circle(small, { x: 0.5, y: 0.5 }, 0.45)
      fill(small, plate)
      stroke(small, INKS.dark, 0.08)
      drawIcon(small, icon, ink, 0.72)
    })
  }
}
