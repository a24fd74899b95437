import { boxAround } from '@shared/geometry/plane'
import { outlineOfMark } from '@shared/map/marks'
import type { NewMark } from '@shared/map/scene'
import type { Viewport } from '../canvas/camera'
import { circle, fill, pin, stroke, trace, write } from './pen'
import type { Pen } from './pen'

const LONGEST_LABEL = 80

const caption = ({ text, isSecret }: NewMark): string =>
  `${text.slice(0, LONGEST_LABEL)}${isSecret ? ' (secret)' : ''}`.trim()

/** A lamp's glow, on a map that has no picture with its light painted in. */
export function paintGlow(pen: Pen, { points: [at], radius, colour }: NewMark): void {
  const glow = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius)
  glow.addColorStop(0, `${colour}50`)
  glow.addColorStop(1, `${colour}00`)
  circle(pen, at, radius)
  pen.fillStyle = glow
  pen.fill()
}

export function paintMark(pen: Pen, mark: NewMark, viewport: Viewport): void {
  const { kind, points, colour, isSecret } = mark
  const { scale } = viewport
  const [at] = points
  const dashes = isSecret || kind === 'area' ? [7 / scale, 5 / scale] : []
  if (kind === 'note') return pin(pen, viewport, at, 'scroll-unfurled', '#d3c4fa')
  if (kind === 'light') return pin(pen, viewport, at, 'candle-light', colour)
  if (kind === 'label') {
    const size = Math.max(11, Math.min(64, scale * 0.42))
    return write(pen, viewport, caption(mark), at, { size, colour, look: 'title' })
  }
  const outline = outlineOfMark(mark)
  pen.save()
  pen.lineJoin = pen.lineCap = 'round'
  pen.beginPath()
  trace(pen, outline ?? points, { closed: outline !== undefined })
  if (outline) fill(pen, `${colour}${kind === 'area' ? '12' : '38'}`)
  stroke(pen, colour, outline ? 1.5 / scale : Math.max(0.07, 1.5 / scale), dashes)
  pen.restore()
  if (kind !== 'area' || !mark.text) return
  const { x, y, width } = boxAround(points)
  write(
    pen,
    viewport,
    caption(mark),
    { x: x + width / 2, y: y - 11 / scale },
    { size: 12, colour, look: 'plate' },
  )
}
