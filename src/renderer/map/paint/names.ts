/** The words round tokens, kept off their neighbours. */
import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid, Point } from '@shared/geometry/grid'
import { isInBox, widened } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import type { Viewport } from '../canvas/camera'
import { INKS, memoised, write } from './pen'
import type { Pen } from './pen'

const MOST_LETTERS = 16
/** Of the size of the type, on average. */
const LETTER_WIDTH = 0.52

interface Placed {
  figure: Figure
  at: Point
  /** 1 to write below the token, or −1 above. */
  side: number
  /** How wide its words can be, in cells. */
  room: number
}

const placed = memoised((figures: Figure[], grid: Grid): Placed[] => {
  const all = figures.map((figure) => ({ figure, at: middleOfFigure(grid, figure) }))
  return all.map(({ figure, at }) => {
    const near = all
      .map((other) => ({ x: Math.abs(other.at.x - at.x), y: other.at.y - at.y }))
      .filter(({ x, y }) => x < 3 && Math.abs(y) < 1.3 && x + Math.abs(y) > 0)
    const isCovered = (side: number): boolean => near.some(({ x, y }) => x < 0.8 && y * side > 0.4)
    const beside = near.filter(({ y }) => Math.abs(y) <= 0.4).map(({ x }) => Math.max(1, x))
    return {
      figure,
      at,
      side: isCovered(1) && !isCovered(-1) ? -1 : 1,
      room: Math.min(3, ...beside),
    }
  })
})

/** A foe's number is kept: "Gob… 12". */
function shortened(name: string, most: number): string {
  if ([...name].length <= most) return name
  const [number = ''] = /\s\d{1,4}$/.exec(name) ?? []
  return `${[...name].slice(0, Math.max(2, most - number.length - 1)).join('')}…${number.trim()}`
}

export function paintNames(pen: Pen, figures: Figure[], grid: Grid, viewport: Viewport): void {
  const size = Math.max(9, Math.min(20, viewport.scale * 0.235))
  const line = size / viewport.scale
  for (const { figure, at, side, room } of placed(figures, grid)) {
    if (!isInBox(widened(viewport.box, figure.size + 2), at)) continue
    const radius = figure.size / 2
    const most = Math.min(MOST_LETTERS, Math.floor(room / (line * LETTER_WIDTH)))
    const row = (lines: number): Point => ({ x: at.x, y: at.y + side * (radius + line * lines) })
    write(pen, viewport, shortened(figure.name, most), row(side > 0 ? 0.4 : 0.75), { size })
    const [first, ...others] = [...(figure.isHidden ? ['hidden'] : []), ...figure.conditions]
    if (first && !figure.isDown) {
      const text = shortened(first, most + 1) + (others.length > 0 ? ` +${others.length}` : '')
      write(pen, viewport, text, row(side > 0 ? 1.45 : 1.8), {
        size: size * 0.88,
        colour: INKS.accent,
      })
    }
    const corner = { x: at.x + radius * 0.68, y: at.y - radius * 0.68 }
    if (figure.badge) write(pen, viewport, figure.badge, corner, { size, look: 'plate' })
  }
}
