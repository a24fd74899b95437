import type { Grid, Point } from '@shared/geometry/grid'
import { boxAround, widened } from '@shared/geometry/plane'
import { cellsUnderMark, isTemplate, outlineOfMark } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import type { NewMark } from '@shared/map/scene'
import type { Viewport } from '../camera'
import { paintArea } from './area'
import { fill, INKS, pin, stroke, trace, write } from './pen'
import type { Pen } from './pen'
import { paintProp } from './props'

const LONGEST_LABEL = 80
/** Below this many pixels a cell, a template is only its shape. */
const LEAST_HATCHED = 9
const LANDMARK_CELLS = 0.8

const dashesAt = (scale: number): number[] => [7 / scale, 5 / scale]

const caption = ({ text, isSecret }: NewMark): string =>
  `${text.slice(0, LONGEST_LABEL)}${isSecret ? ' (secret)' : ''}`.trim()

function paintShape(pen: Pen, mark: DrawnMark, outline: Point[], { scale }: Viewport): void {
  const { kind, colour, sight, isSecret } = mark
  const dashes = isSecret || kind === 'area' ? dashesAt(scale) : []
  const traceRound = (corners: Point[]): void => {
    pen.beginPath()
    trace(pen, corners, { closed: true })
  }
  if (sight) {
    traceRound(sight)
    pen.clip()
  }
  traceRound(outline)
  fill(pen, `${colour}${kind === 'area' ? '12' : '24'}`)
  stroke(pen, colour, 1.5 / scale, dashes)
  if (!sight) return
  // Where walls cut it short. The clip takes half of this line's width.
  pen.clip()
  traceRound(sight)
  stroke(pen, colour, 3 / scale, dashes)
}

export function paintMark(pen: Pen, mark: DrawnMark, grid: Grid, viewport: Viewport): void {
  const { kind, points, colour, isSecret } = mark
  const { scale } = viewport
  const [at] = points
  if (mark.prop) return paintProp(pen, mark.prop, at, viewport)
  if (kind === 'note') return pin(pen, viewport, at, 'scroll-unfurled', '#d3c4fa')
  if (kind === 'light') return pin(pen, viewport, at, 'candle-light', colour)
  if (kind === 'trap')
    return pin(
      pen,
      viewport,
      at,
      'wolf-trap',
      isSecret && !mark.isSprung ? '#d3b4fa' : INKS.warning,
      LANDMARK_CELLS,
    )
  if (kind === 'stairs')
    return pin(pen, viewport, at, 'stairs', isSecret ? '#d3b4fa' : INKS.light, LANDMARK_CELLS)
  if (kind === 'label') {
    const size = Math.max(11, Math.min(64, scale * 0.42))
    return write(pen, viewport, caption(mark), at, { size, colour, look: 'title' })
  }
  const outline = outlineOfMark(mark)
  if (isTemplate(mark) && grid.shape !== 'none' && scale >= LEAST_HATCHED)
    paintArea(pen, grid, cellsUnderMark(grid, mark, widened(viewport.box, 2)), viewport, colour)
  pen.save()
  pen.lineJoin = pen.lineCap = 'round'
  if (outline) paintShape(pen, mark, outline, viewport)
  else {
    pen.beginPath()
    trace(pen, points)
    stroke(pen, colour, Math.max(0.07, 1.5 / scale), isSecret ? dashesAt(scale) : [])
  }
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
