import { cornersOf, isInBox, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import type { Viewport } from './camera'

/** Stretched further than this, a buffer looks too blurred even in passing. */
const MOST_STRETCH = 1.6

/** A canvas that holds a part of the world, and keeps what it can of it when it is moved. */
export class CanvasBuffer {
  private held?: Viewport
  /** What has yet to be painted, in the canvas's own pixels. */
  private bare: Box[] = []

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly marginPixels: number,
  ) {}

  /** Whether it could be shown for a viewport without being painted. */
  serves({ box, scale, density }: Viewport): boolean {
    const { held } = this
    if (held?.density !== density || scale > held.scale * MOST_STRETCH) return false
    return cornersOf(box).every((corner) => isInBox(held.box, corner))
  }

  /** Returns whether any of it must now be painted. */
  moveTo({ box: inner, scale, density }: Viewport, discards: boolean): boolean {
    const { canvas, held } = this
    const zoom = scale * density
    const box = widened(inner, Math.round(this.marginPixels * density) / zoom)
    const [width, height] = [Math.round(box.width * zoom), Math.round(box.height * zoom)]
    const isResized = canvas.width !== width || canvas.height !== height
    if (isResized) Object.assign(canvas, { width, height })
    Object.assign(canvas.style, { width: `${width / density}px`, height: `${height / density}px` })
    const keeps = !discards && !isResized && held?.scale === scale && held.density === density
    this.bare = keeps
      ? this.slide(Math.round((held.box.x - box.x) * zoom), Math.round((held.box.y - box.y) * zoom))
      : [{ x: 0, y: 0, width, height }]
    this.held = { box, scale, density }
    return this.bare.length > 0
  }

  paint(painter: (pen: CanvasRenderingContext2D, viewport: Viewport) => void): void {
    const pen = this.canvas.getContext('2d')
    if (!pen || !this.held) return
    const zoom = this.held.scale * this.held.density
    const { x: left, y: top } = this.held.box
    for (const { x, y, width, height } of this.bare) {
      const box = {
        x: left + x / zoom,
        y: top + y / zoom,
        width: width / zoom,
        height: height / zoom,
      }
      pen.save()
      pen.beginPath()
      pen.rect(x, y, width, height)
      pen.clip()
      pen.clearRect(x, y, width, height)
      pen.setTransform(zoom, 0, 0, zoom, -left * zoom, -top * zoom)
      painter(pen, { ...this.held, box })
      pen.restore()
    }
  }

  /** Lays it where it belongs in a viewport. Returns whether it had to be stretched. */
  showIn({ box, scale, density }: Viewport): boolean {
    if (!this.held) return false
    const pixels = (cells: number): number => Math.round(cells * scale * density) / density
    const [x, y] = [pixels(this.held.box.x - box.x), pixels(this.held.box.y - box.y)]
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${scale / this.held.scale})`
    return scale !== this.held.scale
  }

  /** Slides what is drawn, and returns the strips that this leaves bare. */
  private slide(dx: number, dy: number): Box[] {
    const { width, height } = this.canvas
    const pen = this.canvas.getContext('2d')
    if (!pen || (dx === 0 && dy === 0)) return []
    pen.globalCompositeOperation = 'copy'
    pen.drawImage(this.canvas, dx, dy)
    pen.globalCompositeOperation = 'source-over'
    const [across, down] = [Math.min(width, Math.abs(dx)), Math.min(height, Math.abs(dy))]
    return [
      { x: dx > 0 ? 0 : width - across, y: 0, width: across, height },
      { x: 0, y: dy > 0 ? 0 : height - down, width, height: down },
    ].filter((strip) => strip.width * strip.height > 0)
  }
}
