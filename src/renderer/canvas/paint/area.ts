/** Cells that something is about to fall on. They are hatched, so as never to be taken for reach. */
import { borderOf, outlineOf } from '@shared/geometry/cells'
import { centreOf } from '@shared/geometry/grid'
import type { Cell, Grid } from '@shared/geometry/grid'
import { boxAround, isInBox, widened } from '@shared/geometry/plane'
import type { Viewport } from '../camera'
import { fill, INKS, stroke, trace } from './pen'
import type { Pen } from './pen'

export const AREA_INK = '#ff8a3c'

const HATCH_CELLS = 0.34

export function paintArea(
  pen: Pen,
  grid: Grid,
  all: Cell[],
  { box, scale }: Viewport,
  colour = AREA_INK,
): void {
  const near = widened(box, 2)
  const cells = all.filter((cell) => isInBox(near, centreOf(grid, cell)))
  if (cells.length === 0) return
  const { x, y, width, height } = widened(boxAround(cells.map((it) => centreOf(grid, it))), 1)
  pen.save()
  pen.beginPath()
  for (const cell of cells) trace(pen, outlineOf(grid, cell))
  fill(pen, `${colour}48`)
  pen.clip()
  pen.beginPath()
  // On the same diagonals wherever the view is, so that a pan leaves no seam.
  const first = Math.floor((x + y) / HATCH_CELLS) * HATCH_CELLS
  for (let sum = first; sum < x + y + width + height; sum += HATCH_CELLS) {
    trace(pen, [
      { x: sum - y, y },
      { x: sum - y - height, y: y + height },
    ])
  }
  stroke(pen, `${colour}a0`, 0.04)
  pen.restore()
  pen.beginPath()
  for (const { from, to } of borderOf(grid, cells)) trace(pen, [from, to])
  stroke(pen, INKS.dark, 4 / scale)
  stroke(pen, colour, 2 / scale)
}
