import type { ReachView } from '@shared/contract/map'
import { outlineOf } from '@shared/geometry/cells'
import { cellKey, centreOf } from '@shared/geometry/grid'
import type { Cell, Grid, Point } from '@shared/geometry/grid'
import { along, legsOf } from '@shared/geometry/plane'
import type { Segment } from '@shared/geometry/plane'
import type { Viewport } from '../camera'
import { memoised } from './memoised'
import { INKS, stroke, trace, write } from './pen'
import type { Pen } from './pen'
import { fillCells } from './terrain'

const LETTERS_A_CELL = 7

interface Band {
  cost: string
  border: Segment[]
  label?: Point
}

/** The border round each band and all within it: the sides that no two of their cells share. */
const bandsOf = memoised((reach: ReachView, grid: Grid): Band[] => {
  const sides = new Map<string, Segment>()
  const origin = reach[0]?.cells[0]
  const away = (cell: Cell): number => {
    const [at, from] = [centreOf(grid, cell), centreOf(grid, origin ?? cell)]
    return at.y - from.y + 0.6 * Math.abs(at.x - from.x)
  }
  return reach.map(({ cost, cells }) => {
    for (const corners of cells.map((cell) => outlineOf(grid, cell))) {
      for (const side of legsOf([...corners, ...corners.slice(0, 1)])) {
        const { x, y } = along(side, 0.5)
        const key = `${Math.round(x * 100)},${Math.round(y * 100)}`
        if (!sides.delete(key)) sides.set(key, side)
      }
    }
    // A price may be wider than its cell, and would be lost under an opponent beside it.
    const keys = new Set(cells.map(cellKey))
    const isCramped = ({ q, r }: Cell): boolean =>
      cost.length > LETTERS_A_CELL && ![q - 1, q + 1].every((q) => keys.has(cellKey({ q, r })))
    const [topmost] = cells.toSorted(
      (a, b) => Number(isCramped(a)) - Number(isCramped(b)) || away(a) - away(b),
    )
    return { cost, border: [...sides.values()], label: topmost && centreOf(grid, topmost) }
  })
})

/** The nearest band is lit, and each is outlined and priced. */
export function paintReach(pen: Pen, reach: ReachView, grid: Grid, viewport: Viewport): void {
  fillCells(pen, grid, reach[0]?.cells ?? [], `${INKS.accent}2a`)
  bandsOf(reach, grid).forEach(({ cost, border, label }, index) => {
    if (!label) return
    pen.beginPath()
    for (const { from, to } of border) trace(pen, [from, to])
    stroke(pen, `${INKS.accent}${index === 0 ? 'b0' : '55'}`, 1 / viewport.scale)
    write(pen, viewport, cost, label, { size: 10, colour: INKS.accent })
  })
}
