/** Strokes that every painter uses. The pen works in cells. */
import type { Point } from '@shared/geometry/grid'
import { ICON_SIZE, iconPaths } from '../../ui/icons'
import type { Viewport } from '../camera'
import { sprite } from './sprites'

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** A map looks the same in either theme, and on the players' screen. */
export const INKS = {
  light: '#f6efdd',
  dark: '#14120f',
  accent: '#f2c468',
  warning: '#f58f82',
}

const SANS = "'Inter Variable', sans-serif"

export function trace(pen: CanvasPath, points: readonly Point[], { closed = false } = {}): void {
  points.forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)))
  // Not closePath, which grows slow on a path of many parts.
  if (closed && points[0]) pen.lineTo(points[0].x, points[0].y)
}

/** Strokes the current path. Widths and dashes are in cells. */
export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.setLineDash(dashes)
  pen.stroke()
  pen.setLineDash([])
}

/** A line with a dark edge, so that it shows on any ground. Its width is in cells. */
export function edgedLine(
  pen: Pen,
  points: readonly Point[],
  colour: string,
  width: number,
  dashes?: number[],
): void {
  pen.lineJoin = pen.lineCap = 'round'
  pen.beginPath()
  trace(pen, points)
  stroke(pen, INKS.dark, width * 1.9, dashes)
  stroke(pen, colour, width, dashes)
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour
  pen.fill()
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
}

/** Draws a sprite that is `size` cells wide. `make` draws it in a square from 0 to 1. */
export function stamp(
  pen: Pen,
  { scale, density }: Viewport,
  { key, at, size }: { key: string; at: Point; size: number },
  make: (pen: Pen) => void,
): void {
  // Sizes go up in steps, so that a zoom does not make new sprites at every frame.
  const pixels = Math.min(
    1024,
    Math.ceil(1.25 ** Math.ceil(Math.log(size * scale * density) / Math.log(1.25))),
  )
  const image = sprite(`${key} ${pixels}`, (small) => {
    small.canvas.width = small.canvas.height = pixels
    small.scale(pixels, pixels)
    make(small)
  })
  pen.drawImage(image, at.x - size / 2, at.y - size / 2, size, size)
}

/** In the middle of a sprite's square. */
export function drawIcon(pen: Pen, name: string, colour: string, size = 1): void {
  pen.save()
  pen.translate((1 - size) / 2, (1 - size) / 2)
  pen.scale(size / ICON_SIZE, size / ICON_SIZE)
  pen.fillStyle = colour
  for (const path of iconPaths(name)) pen.fill(new Path2D(path))
  pen.restore()
}

/** An icon on a dark disc: a door's handle, a light or a note. */
export function pin(
  pen: Pen,
  viewport: Viewport,
  at: Point,
  icon: string,
  colour: string,
  leastCells = 0.42,
): void {
  const size = Math.min(0.9, Math.max(leastCells, 18 / viewport.scale))
  stamp(pen, viewport, { key: `pin ${icon} ${colour}`, at, size }, (small) => {
    circle(small, { x: 0.5, y: 0.5 }, 0.46)
    fill(small, INKS.dark)
    stroke(small, colour, 0.06)
    drawIcon(small, icon, colour, 0.62)
  })
}

export interface Lettering {
  /** In pixels. */
  size: number
  colour?: string
  /** The colour of its plate, if that is not dark. */
  plate?: string
  /** Edged in dark, on a dark plate, as a place name, or with nothing behind it. */
  look?: 'edged' | 'plate' | 'title' | 'bare'
}

let ruler: Pen | null = null

/** How wide plain text is, in multiples of its size. */
export function emsOf(text: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d')
  if (ruler) ruler.font = `500 10px ${SANS}`
  return (ruler?.measureText(text).width ?? 0) / 10
}

/** A line of text, centred on a point. */
export function write(
  pen: Pen,
  viewport: Viewport,
  text: string,
  at: Point,
  lettering: Lettering,
): void {
  const { colour = INKS.light, look = 'edged', plate } = lettering
  const size = Math.round(lettering.size * viewport.density)
  const face = look === 'title' ? "'Alegreya Variable', serif" : SANS
  const font = `${look === 'edged' ? 500 : 700} ${size}px ${face}`
  const image = sprite(`text ${font} ${colour} ${look} ${plate} ${text}`, (small) => {
    small.font = font
    const height = Math.ceil(size * 1.5)
    const width = Math.max(height, Math.ceil(small.measureText(text).width + size * 0.7))
    Object.assign(small.canvas, { width, height })
    Object.assign(small, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
    if (look === 'plate') {
      small.roundRect(0.5, 0.5, width - 1, height - 1, height / 2)
      fill(small, plate ?? INKS.dark)
      stroke(small, INKS.dark, 1)
    }
    small.strokeStyle = INKS.dark
    small.lineWidth = size / 4
    if (look !== 'bare' && !plate) small.strokeText(text, width / 2, height * 0.54)
    small.fillStyle = colour
    small.fillText(text, width / 2, height * 0.54)
  })
  // On whole pixels, to stay sharp.
  const zoom = viewport.scale * viewport.density
  const [left, top] = [at.x * zoom - image.width / 2, at.y * zoom - image.height / 2]
  pen.drawImage(
    image,
    Math.round(left) / zoom,
    Math.round(top) / zoom,
    image.width / zoom,
    image.height / zoom,
  )
}
