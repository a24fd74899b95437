/** The words round tokens, kept off their neighbours. */
import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid, Point } from '@shared/geometry/grid'
import { isInBox, widened } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import type { Viewport } from '../camera'
import { shortened, tagOf, widthOf } from './labels'
import { memoised } from './memoised'
import { INKS, write } from './pen'
import type { Pen } from './pen'

const MOST_LETTERS = 20
const LEAST_LETTERS = 7
const WIDEST_CELLS = 3
/** Of the size of the type, on average. */
const LETTER_WIDTH = 0.6
/** Below these many pixels a cell a token has only its tag, and then not even that. */
const LEAST_SCALE = { named: 26, tagged: 17 }

interface Placed {
  figure: Figure
  at: Point
  /** 1 to write below the token, or −1 above. */
  side: number
  /** How wide its words can be, in cells: 0 in the thick of a crowd. */
  room: number
}

/** Those with a ring come last, so that their names lie on top. */
const placed = memoised((figures: Figure[], grid: Grid): Placed[] => {
  const all = figures
    .toSorted((a, b) => Number(!!a.ring) - Number(!!b.ring))
    .map((figure) => ({ figure, at: middleOfFigure(grid, figure) }))
  return all.map(({ figure, at }) => {
    const near = all
      .filter((other) => other.figure !== figure && Math.abs(other.at.y - at.y) < 1.3)
      .map((other) => ({ x: Math.abs(other.at.x - at.x), y: other.at.y - at.y }))
    const isClear = (side: number): boolean => !near.some(({ x, y }) => x < 0.8 && y * side > 0.4)
    const beside = near.filter(({ y }) => Math.abs(y) <= 0.4).map(({ x }) => x)
    const side = [1, -1].find(isClear)
    return {
      figure,
      at,
      side: side ?? 1,
      room: side ? Math.min(WIDEST_CELLS, ...beside) * 0.95 : 0,
    }
  })
})

/** Splitting a name into letters is too slow to do at every painting. */
const wordsOf = memoised(({ name }: Figure, most: number) => ({
  label: most < Math.min(widthOf(name), LEAST_LETTERS) ? undefined : shortened(name, most),
  tag: tagOf(name),
}))

function paintName(pen: Pen, { figure, at, side, room }: Placed, viewport: Viewport): void {
  const { ring, badge } = figure
  const size = Math.max(9, Math.min(20, viewport.scale * 0.235))
  const [line, radius] = [size / viewport.scale, figure.size / 2]
  const fitting = Math.floor(room / (line * LETTER_WIDTH))
  const isRoomy = viewport.scale >= LEAST_SCALE.named
  const most = ring ? MOST_LETTERS : isRoomy ? Math.min(MOST_LETTERS, fitting) : 0
  const { label, tag } = wordsOf(figure, most)
  const states = figure.isDown ? [] : [...(figure.isHidden ? ['hidden'] : []), ...figure.conditions]
  const row = (lines: number): Point => ({
    x: at.x,
    y: at.y + side * (radius + line * (lines + (side > 0 ? 0.4 : 0.75))),
  })
  if (badge && isRoomy) {
    const corner = { x: at.x + radius * 0.68, y: at.y - radius * 0.68 }
    write(pen, viewport, badge, corner, { size, look: 'plate' })
  }
  if (!label) {
    const foot = { x: at.x, y: at.y + radius * 0.62 }
    return write(pen, viewport, tag + (states[0] ? '*' : ''), foot, { size })
  }
  write(pen, viewport, label, row(0), {
    size,
    look: ring && room < 2 ? 'plate' : 'edged',
  })
  if (!states[0]) return
  const more = states[1] ? ` +${states.length - 1}` : ''
  const text = shortened(states[0], Math.max(most, LEAST_LETTERS)) + more
  write(pen, viewport, text, row(1.1), { size: size * 0.88, colour: INKS.accent })
}

/** Where there is no room for a name, a number or a few letters go on the token itself. */
export function paintNames(pen: Pen, figures: Figure[], grid: Grid, viewport: Viewport): void {
  if (viewport.scale < LEAST_SCALE.tagged) return
  for (const each of placed(figures, grid)) {
    if (isInBox(widened(viewport.box, each.figure.size + WIDEST_CELLS), each.at))
      paintName(pen, each, viewport)
  }
}
