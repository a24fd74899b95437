import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellAt, centreOf } from '../geometry/grid'
import { gap } from '../geometry/plane'
import { brushed, contains } from '../geometry/region'
import { FITTED, reframed, shotOf, stepAlong } from './framing'
import { tileMask } from './tile-mask'
import { packChanges, unpackChanges } from './wire'

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100)
const point = (reach) => fc.record({ x: between(-reach, reach), y: between(-reach, reach) })
const grids = fc.constantFrom('pointy', 'flat', 'square').map((shape) => ({ shape }))
const known = { x: 0, y: 0, width: 20, height: 40 }
const glass = { width: 1600, height: 800, trueScale: 48.5 }

test('a pan of a locked view lays every cell on another', () => {
  fc.assert(
    fc.property(grids, point(30), (grid, by) => {
      const locked = reframed(FITTED, { zoom: 'true' }, { grid, known }, glass)
      const { centre, zoom } = reframed(locked, { by }, { grid, known }, glass)
      const shift = { x: centre.x - locked.centre.x, y: centre.y - locked.centre.y }
      const miniature = centreOf(grid, { q: 3, r: 2 })
      const moved = { x: miniature.x + shift.x, y: miniature.y + shift.y }
      expect(gap(moved, centreOf(grid, cellAt(grid, moved)))).toBeCloseTo(0)
      expect(gap(shift, by)).toBeLessThan(0.71)
      expect(zoom).toBe('true')
    }),
  )
})

test('an arrow pans straight, even across staggered rows', () => {
  expect(stepAlong({ shape: 'square' }, { x: 0, y: -1 })).toEqual({ x: 0, y: -1 })
  expect(stepAlong({ shape: 'pointy' }, { x: 0, y: 1 })).toEqual({ x: 0, y: Math.sqrt(3) })
  expect(stepAlong({ shape: 'flat' }, { x: -1, y: 0 })).toEqual({ x: -Math.sqrt(3), y: 0 })
})

test('a quarter turn fits a tall map to a wide screen', () => {
  const extent = { grid: { shape: 'square' }, known }
  const turned = reframed(FITTED, { turn: -1 }, extent, glass)
  expect(shotOf(FITTED, extent, glass).scale).toBe(20)
  expect(shotOf(turned, extent, glass)).toEqual({ box: known, scale: 40, turns: 3 })
})

test('a tile’s pixel is kept just when every part of it is revealed', () => {
  const cases = [point(3), between(1, 4), between(8, 14), point(1), fc.nat(2)]
  fc.assert(
    fc.property(...cases, (middle, radius, pixelsPerCell, corner, level) => {
      const revealed = brushed([middle], radius)
      const picture = { hash: '', width: 32, height: 24, pixelsPerCell, ...corner }
      const side = 2 ** level / pixelsPerCell
      const parts = [1e-5, 0.2, 0.4, 0.6, 0.8, 1 - 1e-5]
      const isClear = (column, row) =>
        parts.every((down) =>
          parts.every((across) =>
            contains(revealed, {
              x: corner.x + (column + across) * side,
              y: corner.y + (row + down) * side,
            }),
          ),
        )
      const columns = [...Array(32 >> level).keys()]
      const mask = tileMask(picture, revealed, { level, x: 0, y: 0 })
      const kept = mask.map((runs) =>
        columns.filter((column) => runs.some(([start, end]) => column >= start && column < end)),
      )
      const rows = [...Array(24 >> level).keys()]
      expect(kept).toEqual(rows.map((row) => columns.filter((column) => isClear(column, row))))
    }),
  )
})

test('fog crosses to the window unchanged, and fog that is all down stays so', () => {
  for (const revealed of [brushed([{ x: -1, y: 2 }], 3), {}, null]) {
    const changes = { stage: { kind: 'scene', id: 'a', revealed, inSight: null }, figures: [] }
    expect(unpackChanges(packChanges(changes))).toEqual(changes)
  }
})
