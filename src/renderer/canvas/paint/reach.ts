/** How far someone can move, and the way that they would go. */
import { borderOf, latticeOf } from '@shared/geometry/cells'
import { cellAt, cellKey, centreOf } from '@shared/geometry/grid'
import type { Grid, Point } from '@shared/geometry/grid'
import { gap, isInBox, widened } from '@shared/geometry/plane'
import type { Drawing } from '@shared/map/drawing'
import type { ReachView } from '@shared/map/reach'
import { capitalised } from '@shared/words'
import type { Viewport } from '../camera'
import { boxAt, Layout } from './layout'
import { memoised } from './memoised'
import { circle, edgedLine, emsOf, fill, INKS, stroke, trace, write } from './pen'
import type { Pen } from './pen'
import { fillCells } from './terrain'

/** Cool colours, where templates are warm. Farther bands are fainter. */
const BANDS = [
  { ink: '#6ff0b8', wash: '50' },
  { ink: '#6cc4ff', wash: '46' },
  { ink: '#bfa3ff', wash: '38' },
  { ink: '#e6edf5', wash: '26' },
]

/** Each with the border round it and all within it, and its cells in the order to try a label. */
const bandsOf = memoised((reach: ReachView, grid: Grid) => {
  const origin = centreOf(grid, reach[0]?.cells[0] ?? { q: 0, r: 0 })
  const away = (at: Point): number => gap(origin, at) + 0.3 * Math.abs(at.x - origin.x)
  return reach.map(({ cost, cells }, index) => ({
    cost: capitalised(cost),
    cells,
    keys: new Set(cells.map(cellKey)),
    ...(BANDS[Math.min(index, BANDS.length - 1)] ?? { ink: INKS.light, wash: '' }),
    border: borderOf(
      grid,
      reach.slice(0, index + 1).flatMap((band) => band.cells),
    ),
    spots: cells.map((cell) => centreOf(grid, cell)).sort((a, b) => away(a) - away(b)),
  }))
})

/** Its labels keep off the ground that is `taken`. */
export function paintReach(
  pen: Pen,
  reach: ReachView,
  drawing: Pick<Drawing, 'grid' | 'bounds'>,
  viewport: Viewport,
  taken: Layout,
): void {
  const { bounds } = drawing
  const [grid, { scale }] = [latticeOf(drawing.grid), viewport]
  const bands = bandsOf(reach, grid)
  pen.save()
  pen.beginPath()
  pen.rect(bounds.x, bounds.y, bounds.width, bounds.height)
  pen.clip()
  for (const { cells, ink, wash } of bands) fillCells(pen, grid, cells, ink + wash)
  for (const { border, ink } of bands.toReversed()) {
    pen.beginPath()
    for (const { from, to } of border) trace(pen, [from, to])
    stroke(pen, `${INKS.dark}80`, 3.5 / scale)
    stroke(pen, ink, 1.5 / scale)
  }
  pen.restore()

  const size = Math.max(10, Math.min(22, scale * 0.27))
  const labels = new Layout([], taken)
  for (const { cost, ink, spots, keys: own } of bands) {
    const plate = { width: ((emsOf(cost) + 1) * size) / scale, height: (1.5 * size) / scale }
    const isClear = (at: Point): boolean =>
      isInBox(widened(bounds, -0.4), at) && labels.isFree(boxAt(at, plate))
    const isOnBand = ({ x, y }: Point): boolean =>
      [-0.45, 0.45].every((part) =>
        own.has(cellKey(cellAt(grid, { x: x + part * plate.width, y }))),
      )
    const at = spots.find((spot) => isOnBand(spot) && isClear(spot)) ?? spots.find(isClear)
    if (!at) continue
    labels.take(boxAt(at, plate))
    write(pen, viewport, cost, at, { size, look: 'plate', plate: ink, colour: INKS.dark })
  }
}

/** A dot for each step. */
export function paintPath(pen: Pen, way: Point[], { scale }: Viewport, colour = INKS.light): void {
  const width = Math.max(2.5 / scale, 0.06)
  edgedLine(pen, way, colour, width)
  for (const step of way.slice(1)) {
    circle(pen, step, width * 1.5)
    fill(pen, colour)
    stroke(pen, INKS.dark, width / 2)
  }
}
