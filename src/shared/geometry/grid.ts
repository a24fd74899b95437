/** A square's column and row, or a hex's axial coordinates. With no grid they may be fractions. */
export interface Cell {
  q: number
  r: number
}

/** A place in the world, in units of the distance between neighbouring cells; y runs down. */
export interface Point {
  x: number
  y: number
}

export const GRID_SHAPES = ['pointy', 'flat', 'square', 'none'] as const
export const DIAGONAL_RULES = ['one', 'alternate', 'two', 'true'] as const

export interface Grid {
  shape: (typeof GRID_SHAPES)[number]
  /** What a diagonal step costs. Only squares have diagonals. */
  diagonals: (typeof DIAGONAL_RULES)[number]
}

/** Between rows of pointy hexes, or columns of flat ones. */
export const ROW_HEIGHT = Math.sqrt(3) / 2
const HEX_STEPS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
] as const
const SQUARE_STEPS = [...HEX_STEPS, [1, 1], [-1, -1]] as const

export const isHex = ({ shape }: Grid): boolean => shape === 'pointy' || shape === 'flat'

export const sameCell = (a: Cell, b: Cell): boolean => a.q === b.q && a.r === b.r

export const cellKey = ({ q, r }: Cell): string => `${q},${r}`

/** A key for a search of many cells, where making strings would take most of the time. */
export const cellNumber = ({ q, r }: Cell): number => q * 2 ** 14 + r

export const neighbours = (grid: Grid, { q, r }: Cell): Cell[] =>
  (isHex(grid) ? HEX_STEPS : SQUARE_STEPS).map(([dq, dr]) => ({ q: q + dq, r: r + dr }))

export function centreOf({ shape }: Grid, { q, r }: Cell): Point {
  if (shape === 'pointy') return { x: q + r / 2, y: r * ROW_HEIGHT }
  if (shape === 'flat') return { x: q * ROW_HEIGHT, y: r + q / 2 }
  return { x: q + 0.5, y: r + 0.5 }
}

function nearestHex(q: number, r: number): Cell {
  const s = -q - r
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(s)]
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS - s)]
  // Adding 0 turns −0 into 0, so that equal cells compare equal.
  if (offQ > offR && offQ > offS) return { q: -nearR - nearS + 0, r: nearR + 0 }
  if (offR > offS) return { q: nearQ + 0, r: -nearQ - nearS + 0 }
  return { q: nearQ + 0, r: nearR + 0 }
}

export function cellAt({ shape }: Grid, { x, y }: Point): Cell {
  if (shape === 'pointy') return nearestHex(x - y / ROW_HEIGHT / 2, y / ROW_HEIGHT)
  if (shape === 'flat') return nearestHex(x / ROW_HEIGHT, y - x / ROW_HEIGHT / 2)
  return shape === 'square' ? { q: Math.floor(x), r: Math.floor(y) } : { q: x - 0.5, r: y - 0.5 }
}

/** In cells, over open ground. */
export function distance(grid: Grid, from: Cell, to: Cell): number {
  const [dq, dr] = [to.q - from.q, to.r - from.r]
  if (isHex(grid)) return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2
  if (grid.shape === 'none' || grid.diagonals === 'true') return Math.hypot(dq, dr)
  const long = Math.max(Math.abs(dq), Math.abs(dr))
  const short = Math.min(Math.abs(dq), Math.abs(dr))
  if (grid.diagonals === 'one') return long
  return long + (grid.diagonals === 'two' ? short : Math.floor(short / 2))
}

/** The first `length` cells along the straight line from one cell through another. */
export function ray(grid: Grid, from: Cell, through: Cell, length: number): Cell[] {
  const steps = distance({ ...grid, diagonals: 'one' }, from, through)
  if (steps === 0) return []
  const [start, end] = [centreOf(grid, from), centreOf(grid, through)]
  // A nudge keeps a line that runs along an edge to one side of it.
  return Array.from({ length }, (_, index) =>
    cellAt(grid, {
      x: start.x + ((end.x - start.x) * (index + 1)) / steps + 1e-6,
      y: start.y + ((end.y - start.y) * (index + 1)) / steps + 2e-6,
    }),
  )
}
