import type { Point } from '@shared/geometry/grid'
import { outlinesOf } from '@shared/geometry/outlines'
import { along, gap } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import type { Region } from '@shared/geometry/region'
import type { Viewport } from '../camera'
import { memoised } from './memoised'
import type { Pen } from './pen'

const MOST_PIXELS_A_CELL = 20
/** Room for a blur, so that the strips of a pan meet without a seam. */
const MARGIN_PIXELS = 6

/** A bend gentler than this is part of a curve, and is rounded off this many cells either way. */
const CURVE = { leastCosine: 0.8, cells: 0.75 }

function traceSmoothly(path: Path2D, loop: Point[]): void {
  loop.forEach((at, index) => {
    const [before = at, after = at] = [loop.at(index - 1), loop[(index + 1) % loop.length]]
    const [back, on] = [gap(before, at), gap(at, after)]
    const ahead = (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y)
    const cut = ahead > CURVE.leastCosine * back * on ? Math.min(CURVE.cells, back / 2, on / 2) : 0
    const start = along({ from: at, to: before }, cut && cut / back)
    const end = along({ from: at, to: after }, cut && cut / on)
    if (index === 0) path.moveTo(start.x, start.y)
    else path.lineTo(start.x, start.y)
    if (cut > 0) path.quadraticCurveTo(at.x, at.y, end.x, end.y)
  })
  path.closePath()
}

/** A region's smooth edge. Fill it by the even-odd rule. */
export const pathOf = memoised((region: Region): Path2D => {
  const whole = new Path2D()
  for (const loop of outlinesOf(region)) {
    // Each on its own, since closePath grows slow on a path of many parts.
    const path = new Path2D()
    traceSmoothly(path, loop)
    whole.addPath(path)
  }
  return whole
})

/**
 * A coarse canvas for what has soft edges, laid over the part of a map that is in view. Its cost
 * follows the window's size and not the map's.
 */
export class Sheet {
  box: Box = { x: 0, y: 0, width: 0, height: 0 }
  /** Its pixels to a cell. */
  scale = 1
  private made?: OffscreenCanvasRenderingContext2D

  /** It works in cells. */
  get pen(): OffscreenCanvasRenderingContext2D {
    this.made ??= new OffscreenCanvas(1, 1).getContext('2d') ?? undefined
    if (!this.made) throw new Error('There is no memory left to draw the fog.')
    return this.made
  }

  /** Wipes it, and moves it to cover a box. */
  cover({ x, y, width, height }: Box, viewport: Viewport): this {
    const scale = (this.scale = Math.min(
      MOST_PIXELS_A_CELL,
      (viewport.scale * viewport.density) / 2,
    ))
    const [left, top] = [
      Math.floor(x * scale) - MARGIN_PIXELS,
      Math.floor(y * scale) - MARGIN_PIXELS,
    ]
    const across = Math.ceil((x + width) * scale) + MARGIN_PIXELS - left
    const down = Math.ceil((y + height) * scale) + MARGIN_PIXELS - top
    this.box = { x: left / scale, y: top / scale, width: across / scale, height: down / scale }
    Object.assign(this.pen.canvas, { width: across, height: down })
    this.pen.setTransform(scale, 0, 0, scale, -left, -top)
    return this
  }

  layOn(pen: Pen, opacity = 1, blend: GlobalCompositeOperation = 'source-over'): void {
    const { x, y, width, height } = this.box
    pen.save()
    Object.assign(pen, { globalAlpha: opacity, globalCompositeOperation: blend })
    pen.drawImage(this.pen.canvas, x, y, width, height)
    pen.restore()
  }
}
