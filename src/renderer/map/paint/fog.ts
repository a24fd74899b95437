import { widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { DOTS_PER_CELL, rowsOf, runsOf } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Drawing } from '@shared/map/drawing'
import { memoised } from './pen'
import type { Pen } from './pen'

const VEILS = { gm: { fog: 0.52, outOfSight: 0.22 }, players: { fog: 1, outOfSight: 0.45 } }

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

function blankLike({
  width,
  height,
}: Pick<Box, 'width' | 'height'>): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d')
  if (!pen) throw new Error('There is no memory left to draw the fog.')
  return pen
}

/** Black but for a region, a pixel to a dot. */
const maskOf = memoised((clear: Region, box: Box): OffscreenCanvas => {
  const pen = blankLike({ width: box.width * DOTS_PER_CELL, height: box.height * DOTS_PER_CELL })
  const mask = pen.canvas
  pen.fillRect(0, 0, mask.width, mask.height)
  const [left, top] = [box.x * DOTS_PER_CELL, box.y * DOTS_PER_CELL]
  for (const [row, edges] of rowsOf(clear)) {
    for (const [start, end] of runsOf(edges)) pen.clearRect(start - left, row - top, end - start, 1)
  }
  return mask
})

/** The black is spread before it is blurred, so that its soft edge lies on the clear side. */
const softened = memoised((mask: OffscreenCanvas): OffscreenCanvas => {
  const pen = blankLike(mask)
  for (const [dx, dy] of [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ] as const)
    pen.drawImage(mask, dx, dy)
  Object.assign(pen, { filter: 'blur(0.8px)', globalCompositeOperation: 'copy' })
  pen.drawImage(pen.canvas, 0, 0)
  return pen.canvas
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
    pen.drawImage(softened(maskOf(clear, box)), box.x, box.y, box.width, box.height)
    pen.globalAlpha = 1
  }
  veil(inSight, VEILS[audience].outOfSight)
  veil(revealed, VEILS[audience].fog)
  if (audience === 'gm' || !revealed) return
  // Under the soft edge goes the exact one, so that nothing unrevealed shows even faintly.
  pen.imageSmoothingEnabled = false
  pen.drawImage(maskOf(revealed, box), box.x, box.y, box.width, box.height)
  pen.imageSmoothingEnabled = true
}
