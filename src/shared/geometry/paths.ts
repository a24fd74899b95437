/** The cheapest ways across a grid. Costs are in cells of open ground. */
import { cellNumber, distance, isHex, neighbours, sameCell } from './grid'
import type { Cell, Grid } from './grid'

export interface MovementCosts {
  grid: Grid
  /** What a step costs over what it would on open ground: 1 or more, and Infinity if it cannot be taken. */
  effort(from: Cell, to: Cell): number
}

export interface Path {
  /** Each cell entered. */
  cells: Cell[]
  cost: number
}

interface Visit {
  cell: Cell
  spent: number
  /** What is spent, and a trifle for straying. */
  rank: number
  /** What is spent and the least that could remain. */
  promise: number
  before: Visit | null
}

/** A search that has looked at this many cells begins to ask whether there is any way at all. */
const PATIENCE = 400

/** Alternating diagonals cost one and a half, and the total is rounded down. */
const DIAGONAL = { one: 1, alternate: 1.5, two: 2, true: Math.SQRT2 }

/** Among ways of equal cost, this prefers the one that looks straightest. */
const TIE_BREAK = 1e-9

const stepLength = (grid: Grid, from: Cell, to: Cell): number =>
  isHex(grid) || from.q === to.q || from.r === to.r ? 1 : DIAGONAL[grid.diagonals]

function costOf(grid: Grid, { spent }: Pick<Visit, 'spent'>): number {
  const exact = Math.round(spent * 1e4) / 1e4
  return grid.shape === 'square' && grid.diagonals === 'alternate' ? Math.floor(exact) : exact
}

/** What a path would cost over open ground. */
export function lengthOf(grid: Grid, from: Cell, cells: Cell[]): number {
  const step = grid.shape === 'none' ? distance : stepLength
  const spent = cells.reduce(
    (sum, cell, index) => sum + step(grid, cells[index - 1] ?? from, cell),
    0,
  )
  return costOf(grid, { spent })
}

/** A binary heap, with the most promising visit on top. */
class Frontier {
  private readonly visits: Visit[] = []

  add(visit: Visit): void {
    let at = this.visits.length
    for (let above; (above = this.visits[(at - 1) >> 1]) && above.promise > visit.promise;) {
      this.visits[at] = above
      at = (at - 1) >> 1
    }
    this.visits[at] = visit
  }

  take(): Visit | undefined {
    const { visits } = this
    const [best, last] = [visits[0], visits.pop()]
    if (!last || last === best) return best
    for (let at = 0; ;) {
      const [left, right] = [visits[2 * at + 1], visits[2 * at + 2]]
      const below = left && right && right.promise < left.promise ? right : left
      visits[at] = below && below.promise < last.promise ? below : last
      if (visits[at] === last) return best
      at = 2 * at + (below === left ? 1 : 2)
    }
  }
}

/** Visits cells cheapest first, heading for `goal` if there is one. */
function* explore({ grid, effort }: MovementCosts, start: Cell, goal?: Cell): Generator<Visit> {
  const frontier = new Frontier()
  const least = new Map([[cellNumber(start), 0]])
  const aim = goal ?? start
  const strayOf = ({ q, r }: Cell): number =>
    Math.abs((q - start.q) * (aim.r - start.r) - (r - start.r) * (aim.q - start.q))
  frontier.add({ cell: start, spent: 0, rank: 0, promise: 0, before: null })
  for (let visit; (visit = frontier.take());) {
    if (visit.rank !== least.get(cellNumber(visit.cell))) continue
    yield visit
    for (const cell of neighbours(grid, visit.cell)) {
      const known = least.get(cellNumber(cell)) ?? Infinity
      const length = stepLength(grid, visit.cell, cell)
      const strayed = visit.rank + strayOf(cell) * TIE_BREAK
      if (known <= strayed + length) continue
      const step = length * effort(visit.cell, cell)
      const rank = strayed + step
      if (rank >= known) continue
      least.set(cellNumber(cell), rank)
      const promise = rank + (goal ? distance(grid, cell, goal) : 0)
      frontier.add({ cell, spent: visit.spent + step, rank, promise, before: visit })
    }
  }
}

/** Searches back from a goal, a cell each time it is asked, and says once it is found to be sealed off. */
function* sealing({ grid, effort }: MovementCosts, from: Cell, goal: Cell): Generator<boolean> {
  const backwards = { grid, effort: (to: Cell, before: Cell) => effort(before, to) }
  for (const { cell } of explore(backwards, goal, from)) {
    if (sameCell(cell, from)) return
    yield false
  }
  yield true
}

/** Where there is no way, it costs as much as the smaller side of what parts the two. */
export function cheapestPath(costs: MovementCosts, from: Cell, to: Cell): Path | undefined {
  const isSealedOff = sealing(costs, from, to)
  let visited = 0
  for (const arrival of explore(costs, from, to)) {
    if (++visited > PATIENCE && isSealedOff.next().value) break
    if (!sameCell(arrival.cell, to)) continue
    const cells: Cell[] = []
    for (let visit = arrival; visit.before; visit = visit.before) cells.push(visit.cell)
    return { cells: cells.reverse(), cost: costOf(costs.grid, arrival) }
  }
  return undefined
}

/** Every cell that costs no more than `most` to reach, cheapest first. */
export function reachable(
  costs: MovementCosts,
  from: Cell,
  most: number,
): { cell: Cell; cost: number }[] {
  const found = []
  for (const visit of explore(costs, from)) {
    const cost = costOf(costs.grid, visit)
    if (cost > most) break
    found.push({ cell: visit.cell, cost })
  }
  return found
}

/** For a search that is made at every move of the pointer, and so must not cover a whole map. */
export class SearchBudget {
  private steps = 30_000

  /** If so, whatever the search found or failed to find means nothing. */
  get isSpent(): boolean {
    return this.steps < 0
  }

  over({ grid, effort }: MovementCosts): MovementCosts {
    return { grid, effort: (from, to) => (--this.steps < 0 ? Infinity : effort(from, to)) }
  }
}
