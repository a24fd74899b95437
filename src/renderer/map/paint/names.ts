/** The words round tokens, kept off their neighbours. */
import { middleOfFigure } from '@shared/geometry/cells'
import type { Grid, Point } from '@shared/geometry/grid'
import { isInBox, widened } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import type { Viewport } from '../canvas/camera'
import { INKS, memoised, write } from './pen'
import type { Pen } from './pen'

const MOST_LETTERS = 20
const LEAST_LETTERS = 10
const WIDEST_CELLS = 3
/** Of the size of the type, on average. */
const LETTER_WIDTH = 0.52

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
    return { figure, at, side: side ?? 1, room: side ? Math.min(WIDEST_CELLS, ...beside) : 0 }
  })
})

const numberIn = (name: string): string => /\s(\d{1,4})$/.exec(name)?.[1] ?? ''

/** A foe's number is kept: "Giant cen…12". */
function shortened(name: string, most: number): string {
  const [letters, number] = [[...name], numberIn(name)]
  if (letters.length <= most) return name
  return `${letters.slice(0, most - number.length - 1).join('')}…${number}`
}

function paintName(pen: Pen, { figure, at, side, room }: Placed, viewport: Viewport): void {
  const { name, ring, badge } = figure
  const size = Math.max(9, Math.min(20, viewport.scale * 0.235))
  const [line, radius] = [size / viewport.scale, figure.size / 2]
  const fitting = Math.floor(room / (line * LETTER_WIDTH))
  const most = ring ? MOST_LETTERS : Math.min(MOST_LETTERS, fitting)
  const states = figure.isDown ? [] : [...(figure.isHidden ? ['hidden'] : []), ...figure.conditions]
  const row = (lines: number): Point => ({
    x: at.x,
    y: at.y + side * (radius + line * (lines + (side > 0 ? 0.4 : 0.75))),
  })
  if (badge) {
    const corner = { x: at.x + radius * 0.68, y: at.y - radius * 0.68 }
    write(pen, viewport, badge, corner, { size, look: 'plate' })
  }
  if (most < Math.min([...name].length, LEAST_LETTERS)) {
    const tag = (numberIn(name) || [...name].slice(0, 2).join('')) + (states[0] ? '*' : '')
    return write(pen, viewport, tag, { x: at.x, y: at.y + radius * 0.62 }, { size })
  }
  write(pen, viewport, shortened(name, most), row(0), {
    size,
    look: ring && room < 2 ? 'plate' : 'edged',
  })
  if (!states[0]) return
  const text =
    shortened(states[0], Math.max(most, LEAST_LETTERS)) +
    (states[1] ? ` +${states.length - 1}` : '')
  write(pen, viewport, text, row(1.1), { size: size * 0.88, colour: INKS.accent })
}

/** Where there is no room for a name, a number or two letters go on the token itself. */
export function paintNames(pen: Pen, figures: Figure[], grid: Grid, viewport: Viewport): void {
  for (const each of placed(figures, grid)) {
    if (isInBox(widened(viewport.box, each.figure.size + 2), each.at))
      paintName(pen, each, viewport)
  }
}
