import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellKey, DIAGONAL_RULES, distance, neighbours } from './grid'
import type { Cell, Grid } from './grid'
import { cheapestPath, reachable, SearchBudget } from './paths'

const SIDE = 7
const START = { q: 3, r: 3 }
const CELLS = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  q: at % SIDE,
  r: Math.floor(at / SIDE),
}))

const grid = fc.record({
  shape: fc.constantFrom('pointy', 'flat', 'square'),
  diagonals: fc.constantFrom(...DIAGONAL_RULES),
})
const ground = fc.array(fc.constantFrom(1, 1, 2, Infinity), {
  minLength: CELLS.length,
  maxLength: CELLS.length,
})

const costsOver = (grid: Grid, efforts: number[]) => ({
  grid,
  effort: (_from: Cell, { q, r }: Cell) =>
    (q >= 0 && q < SIDE && efforts[r * SIDE + q]) || Infinity,
})

/** Relaxes every step until nothing improves. */
function bruteForce({ grid, effort }) {
  const alternates = grid.shape === 'square' && grid.diagonals === 'alternate'
  const step = (a, b) => (alternates && a.q !== b.q && a.r !== b.r ? 1.5 : distance(grid, a, b))
  const costs = { [cellKey(START)]: 0 }
  for (let isImproving = true; isImproving;) {
    isImproving = false
    for (const from of CELLS) {
      for (const to of neighbours(grid, from)) {
        const cost = (costs[cellKey(from)] ?? Infinity) + step(from, to) * effort(from, to)
        if (cost < (costs[cellKey(to)] ?? Infinity))
          [costs[cellKey(to)], isImproving] = [cost, true]
      }
    }
  }
  return (cell: Cell) =>
    alternates ? Math.floor(costs[cellKey(cell)] ?? Infinity) : (costs[cellKey(cell)] ?? Infinity)
}

test('a path costs the least that any way could, a step at a time', () => {
  fc.assert(
    fc.property(grid, ground, fc.constantFrom(...CELLS), (grid, efforts, goal) => {
      const costs = costsOver(grid, efforts)
      const path = cheapestPath(costs, START, goal)
      expect(path?.cost ?? Infinity).toBeCloseTo(bruteForce(costs)(goal), 3)
      path?.cells.forEach((cell, index) =>
        expect(neighbours(grid, path.cells[index - 1] ?? START)).toContainEqual(cell),
      )
    }),
  )
})

test('reach is exactly what can be afforded', () => {
  fc.assert(
    fc.property(grid, ground, fc.nat(6), (grid, efforts, most) => {
      const costs = costsOver(grid, efforts)
      const costOf = bruteForce(costs)
      const reached = reachable(costs, START, most).map(({ cell }) => cellKey(cell))
      expect(reached.sort()).toEqual(
        CELLS.filter((cell) => costOf(cell) <= most)
          .map(cellKey)
          .sort(),
      )
    }),
  )
})

test('over open ground a path costs the distance', () => {
  const near = fc.integer({ min: -12, max: 12 })
  fc.assert(
    fc.property(grid, near, near, (grid, q, r) => {
      fc.pre(grid.diagonals !== 'true')
      return (
        cheapestPath({ grid, effort: () => 1 }, START, { q, r })?.cost ===
        distance(grid, START, { q, r })
      )
    }),
  )
})

test('a sealed room on an endless plain is given up quickly, and a long way round is not', () => {
  let steps = 0
  const plain = (isWall) => ({
    grid: { shape: 'square', diagonals: 'one' } as const,
    effort: (_from: Cell, to: Cell) => (steps++, isWall(to) ? Infinity : 1),
  })
  const goal = { q: 9, r: 3 }
  const isRing = ({ q, r }) => Math.max(Math.abs(q - 9), Math.abs(r - 3)) === 2
  expect(cheapestPath(plain(isRing), START, goal)).toBeUndefined()
  expect(steps).toBeLessThan(4000)
  expect(
    cheapestPath(
      plain(({ q, r }) => q === 6 && Math.abs(r - 3) < 25),
      START,
      goal,
    )?.cost,
  ).toBe(50)
})

test('a way is found however much of the map must be searched', () => {
  const effort = (_from: Cell, { q, r }: Cell) =>
    Math.min(q, r) < 0 || Math.max(q, r) >= 200 || (q === 150 && r < 199) ? Infinity : 1
  const grid = { shape: 'square', diagonals: 'one' } as const
  expect(cheapestPath({ grid, effort }, { q: 149, r: 0 }, { q: 151, r: 0 })?.cost).toBe(398)
})

test('a budget ends the search of an endless plain that a wall cuts in two, and says so', () => {
  const grid = { shape: 'square', diagonals: 'one' } as const
  const costs = { grid, effort: (_from: Cell, { q }: Cell) => (q === 6 ? Infinity : 1) }
  const [near, far] = [new SearchBudget(), new SearchBudget()]
  expect(cheapestPath(near.over(costs), START, { q: -97, r: 40 })?.cost).toBe(100)
  expect(cheapestPath(far.over(costs), START, { q: 9, r: 3 })).toBeUndefined()
  expect([near.isSpent, far.isSpent]).toEqual([false, true])
})
