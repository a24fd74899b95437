import { widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { DOTS_PER_CELL, rowsOf, runsOf } from '@shared/geometry/region'
import type { Region } from '@shared/geometry/region'
import type { Drawing } from '@shared/map/drawing'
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

function blankPen(): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')
  if (!pen) throw new Error('There is no memory left to draw the fog.')
  return pen
}

/** Black but for a region, a pixel to a dot. Its canvases are used again for the next region. */
class Mask {
  private readonly pens = { exact: blankPen(), soft: blankPen() }
  private drawn?: { clear: Region; box: string }

  of(clear: Region, box: Box): Record<'exact' | 'soft', OffscreenCanvas> {
    const key = JSON.stringify(box)
    if (this.drawn?.clear !== clear || this.drawn.box !== key) this.draw(clear, box)
    this.drawn = { clear, box: key }
    return { exact: this.pens.exact.canvas, soft: this.pens.soft.canvas }
  }

  private draw(clear: Region, box: Box): void {
    const { exact, soft } = this.pens
    const size = { width: box.width * DOTS_PER_CELL, height: box.height * DOTS_PER_CELL }
    for (const pen of [exact, soft]) Object.assign(pen.canvas, size)
    exact.fillRect(0, 0, size.width, size.height)
    const [left, top] = [box.x * DOTS_PER_CELL, box.y * DOTS_PER_CELL]
    for (const [row, edges] of rowsOf(clear)) {
      for (const [start, end] of runsOf(edges))
        exact.clearRect(start - left, row - top, end - start, 1)
    }
    // The black is spread before it is blurred, so that its soft edge lies on the clear side.
    for (const by of [-1, 1]) {
      soft.drawImage(exact.canvas, by, 0)
      soft.drawImage(exact.canvas, 0, by)
    }
    soft.save()
    Object.assign(soft, { filter: 'blur(0.8px)', globalCompositeOperation: 'copy' })
    soft.drawImage(soft.canvas, 0, 0)
    soft.restore()
  }
}

/** A window shows one map at a time. */
const masks: Partial<Record<'fog' | 'outOfSight', Mask>> = {}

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
  const lay = (mask: OffscreenCanvas): void =>
    pen.drawImage(mask, box.x, box.y, box.width, box.height)
  for (const [veil, clear] of [
    ['outOfSight', inSight],
    ['fog', revealed],
  ] as const) {
    if (!clear) continue
    const { exact, soft } = (masks[veil] ??= new Mask()).of(clear, box)
    pen.save()
    pen.globalAlpha = VEILS[audience][veil]
    lay(soft)
    // With the soft edge goes the exact one, so that nothing unrevealed shows even faintly.
    pen.imageSmoothingEnabled = false
    if (audience === 'players' && veil === 'fog') lay(exact)
    pen.restore()
  }
}
