import fc from 'fast-check'
import {
  defineHex,
  distance as hexDistance,
  Grid as Honeycomb,
  Orientation,
  pointToCube,
  spiral,
} from 'honeycomb-grid'
import { describe, expect, test } from 'vitest'
import {
  boxOfRows,
  cellInRow,
  cellsIn,
  figuresApart,
  footprint,
  grown,
  outlineOf,
  placeInRows,
} from './cells'
import { cellAt, cellKey, centreOf, distance, GRID_SHAPES, ray } from './grid'
import type { Cell, Grid } from './grid'

const whole = fc.integer({ min: -60, max: 60 })
const cell = fc.record({ q: whole, r: whole }, { noNullPrototype: true })
// In steps that never fall on an edge, where either hex would be right.
const place = fc.integer({ min: -40_000, max: 40_000 }).map((step) => step / 997 + 0.000_37)
const keys = (cells: Iterable<Cell>) => [...cells].map(cellKey).sort()

describe.each([
  ['pointy', Orientation.POINTY],
  ['flat', Orientation.FLAT],
] as const)('%s hexes agree with honeycomb-grid', (shape, orientation) => {
  const grid: Grid = { shape, diagonals: 'two' }
  const Hex = defineHex({ dimensions: 1 / Math.sqrt(3), orientation })
  const rounded = ({ x, y }) => `${Math.round(x * 1e6) + 0},${Math.round(y * 1e6) + 0}`

  test('on centres and corners', () => {
    fc.assert(
      fc.property(cell, (at) => {
        expect(rounded(centreOf(grid, at))).toBe(rounded(new Hex(at)))
        expect(outlineOf(grid, at).map(rounded).sort()).toEqual(
          new Hex(at).corners.map(rounded).sort(),
        )
      }),
    )
  })

  test('on which hex a point lies in', () => {
    fc.assert(
      fc.property(place, place, (x, y) => {
        expect(cellKey(cellAt(grid, { x, y }))).toBe(cellKey(pointToCube(Hex.settings, { x, y })))
      }),
    )
  })

  test('on distance, whatever the rule for diagonals', () => {
    fc.assert(
      fc.property(cell, cell, (a, b) => distance(grid, a, b) === hexDistance(Hex.settings, a, b)),
    )
  })

  test('on columns and rows', () => {
    fc.assert(
      fc.property(cell, (at) => {
        const { col, row } = new Hex(at)
        expect(placeInRows(grid, at)).toEqual({ column: col + 0, row })
        expect(cellKey(cellInRow(grid, col, row))).toBe(cellKey(at))
      }),
    )
  })

  test('on all that lies within a radius', () => {
    fc.assert(
      fc.property(cell, fc.nat(4), (start, radius) => {
        expect(keys(grown(grid, [start], radius))).toEqual(
          keys(new Honeycomb(Hex, spiral({ start, radius }))),
        )
      }),
    )
  })

  test('that a line goes a step at a time to its end', () => {
    fc.assert(
      fc.property(cell, cell, (from, to) => {
        const line = [from, ...ray(grid, from, to, distance(grid, from, to))]
        expect(cellKey(line.at(-1)!)).toBe(cellKey(to))
        expect(
          line.slice(1).every((at, index) => hexDistance(Hex.settings, line[index], at) === 1),
        ).toBe(true)
      }),
    )
  })
})

test.each(GRID_SHAPES)('a blank map of shape %s holds exactly its columns and rows', (shape) => {
  const grid: Grid = { shape, diagonals: 'one' }
  const side = fc.integer({ min: 1, max: 20 })
  fc.assert(
    fc.property(
      side,
      side,
      (columns, rows) => cellsIn(grid, boxOfRows(grid, columns, rows)).length === columns * rows,
    ),
  )
})

test('large figures cover whole cells, and are measured from the nearest', () => {
  const at = { q: 0, r: 0 }
  const counts = (shape) =>
    [1, 2, 3, 4, 5].map((size) => footprint({ shape, diagonals: 'one' }, { cell: at, size }).length)
  expect(counts('square')).toEqual([1, 4, 9, 16, 25])
  expect(counts('pointy')).toEqual([1, 3, 7, 12, 19])
  expect(
    figuresApart(
      { shape: 'flat', diagonals: 'one' },
      { cell: at, size: 3 },
      { cell: { q: 2, r: 0 }, size: 1 },
    ),
  ).toBe(1)
})
