import fc from 'fast-check'
import { expect, test } from 'vitest'
import { regionOf, spread, union } from './region'
import { Stencil } from './stencil'

const between = (min, max) => fc.integer({ min: min * 997, max: max * 997 }).map((n) => n / 997)
const polygon = fc.array(fc.record({ x: between(-9, 9), y: between(-9, 9) }), { minLength: 3 })
const box = fc.record({
  x: between(-8, 0),
  y: between(-8, 0),
  width: between(0, 16),
  height: between(0, 16),
})

test('a stencil joins and spreads shapes just as runs do', () => {
  fc.assert(
    fc.property(fc.array(polygon, { maxLength: 3 }), box, (polygons, within) => {
      const stencil = new Stencil(within, 2)
      for (const each of polygons) stencil.add(each)
      const joined = union(polygons.map((each) => regionOf(each, within)))
      expect(stencil.region).toEqual(joined)
      stencil.spread()
      stencil.spread()
      expect(stencil.region).toEqual(spread(joined, 2))
    }),
  )
})
