/** The words round tokens. */
import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid, Point } from '@shared/geometry/grid'
import { along, gap, isInBox, middleOf, widened } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import type { Viewport } from '../camera'
import { squareAt } from './layout'
import type { Layout } from './layout'
import { memoised } from './memoised'
import { layOutNames } from './name-layout'
import type { PlacedName } from './name-layout'
import { edgedLine, emsOf, INKS, write } from './pen'
import type { Pen } from './pen'
import { BADGE_PIXELS } from './rooms'

const WIDEST_CELLS = 6
/** Below these many pixels a cell a token loses its badge, and then its name. */
const LEAST_SCALE = { badged: 26, named: 14 }
const LINE_EMS = 1.2
/** Names are laid out afresh only when a zoom has changed the scale by this much. */
const SCALE_STEP = 1.08

const typeSizeAt = (scale: number): number => Math.round(Math.max(10, Math.min(22, scale * 0.26)))

const laidOut = memoised((figures: Figure[], grid: Grid, step: number, keys: Point[]) => {
  const scale = SCALE_STEP ** step
  const em = typeSizeAt(scale) / scale
  const type = { line: em * LINE_EMS, widthOf: (text: string) => (emsOf(text) + 0.4) * em }
  return {
    ...layOutNames(
      figures,
      grid,
      type,
      keys.map((at) => squareAt(at, BADGE_PIXELS / scale)),
    ),
    size: typeSizeAt(scale),
  }
})

const stepOf = ({ scale }: Viewport): number => Math.floor(Math.log(scale) / Math.log(SCALE_STEP))

/** The ground that tokens and their names take up. It is shared, so take from a layout made over it. */
export const groundTakenBy = (
  figures: Figure[],
  grid: Grid,
  viewport: Viewport,
  keys: Point[] = [],
): Layout => laidOut(figures, grid, stepOf(viewport), keys).layout

function paintName(pen: Pen, placed: PlacedName, size: number, viewport: Viewport): void {
  const { figure, at, lines, box, isFar } = placed
  const middle = middleOf(box)
  if (isFar) {
    const thread = { from: at, to: middle }
    const start = along(thread, (figure.size * 0.4) / gap(at, middle))
    edgedLine(pen, [start, middle], INKS.light, 1 / viewport.scale)
  }
  lines.forEach((text, line) => {
    const spot = { x: middle.x, y: box.y + ((line + 0.5) * box.height) / lines.length }
    if (line > 0) write(pen, viewport, text, spot, { size: size * 0.9, colour: INKS.accent })
    else write(pen, viewport, text, spot, { size, look: isFar ? 'plate' : 'edged' })
  })
}

/** They keep off the rooms' `keys`. */
export function paintNames(
  pen: Pen,
  figures: Figure[],
  grid: Grid,
  viewport: Viewport,
  keys: Point[] = [],
): void {
  if (viewport.scale < LEAST_SCALE.named) return
  const { names, size } = laidOut(figures, grid, stepOf(viewport), keys)
  const near = widened(viewport.box, WIDEST_CELLS)
  for (const figure of viewport.scale < LEAST_SCALE.badged ? [] : figures) {
    const { x, y } = middleOfFigure(grid, figure)
    const at = { x: x + figure.size * 0.34, y: y - figure.size * 0.28 }
    if (figure.badge && isInBox(near, at))
      write(pen, viewport, figure.badge, at, { size: size * 0.9, look: 'plate' })
  }
  for (const placed of names.toReversed())
    if (isInBox(near, placed.at)) paintName(pen, placed, size, viewport)
}
