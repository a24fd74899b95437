import { widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { DOTS_PER_CELL, rowsOf, runsOf } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Drawing } from '@shared/map/drawing'
import { memoised } from './pen'
import type { Pen } from './pen'

const VEILS = { gm: { fog: 0.58, outOfSight: 0.22 }, players: { fog: 1, outOfSight: 0.45 } }

function wholeCellsAround({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.floor(x), Math.floor(y)]
  const box = {
    x: left,
    y: top,
    width: Math.ceil(x + width) - left,
    height: Math.ceil(y + height) - top,
  }
  return widened(box, 1)
}

/** Black but for a region, a pixel to a dot. */
const maskOf = memoised((clear: Region, box: Box): OffscreenCanvas => {
  const mask = new OffscreenCanvas(box.width * DOTS_PER_CELL, box.height * DOTS_PER_CELL)
  const pen = mask.getContext('2d')
  if (!pen) throw new Error('There is no memory left to draw the fog.')
  pen.fillRect(0, 0, mask.width, mask.height)
  const [left, top] = [box.x * DOTS_PER_CELL, box.y * DOTS_PER_CELL]
  for (const [row, edges] of rowsOf(clear)) {
    for (const [start, end] of runsOf(edges)) pen.clearRect(start - left, row - top, end - start, 1)
  }
  // The black is spread by a dot, so that its soft edge lies wholly on the clear side.
  for (const shift of [-1, 1]) {
    pen.drawImage(mask, shift, 0)
    pen.drawImage(mask, 0, shift)
  }
  return mask
})

export function paintFog(
  pen: Pen,
  {
    audience,
    bounds,
    revealed,
    inSight,
  }: Pick<Drawing, 'audience' | 'bounds' | 'revealed' | 'inSight'>,
): void {
  const box = wholeCellsAround(bounds)
  const veil = (clear: Region | null, opacity: number): void => {
    if (!clear) return
    pen.globalAlpha = opacity
    pen.drawImage(maskOf(clear, box), box.x, box.y, box.width, box.height)
    pen.globalAlpha = 1
  }
  veil(inSight, VEILS[audience].outOfSight)
  veil(revealed, VEILS[audience].fog)
}
