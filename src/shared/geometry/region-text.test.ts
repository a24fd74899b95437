import fc from 'fast-check'
import { expect, test } from 'vitest'
import { regionOf } from './region'
import { REGION_TEXT, regionFromText, textOfRegion } from './region-text'

test('stored fog keeps its meaning', () => {
  expect(regionFromText('_]a ^a;_')).toEqual({ 1: [1, 3], '-1': [1, 33] })
})

test('any region comes back from its text', () => {
  const point = fc.record({
    x: fc.integer({ min: -2000, max: 2000 }),
    y: fc.integer({ min: -3, max: 3 }),
  })
  fc.assert(
    fc.property(fc.array(point), (polygon) => {
      const region = regionOf(polygon)
      expect(textOfRegion(region)).toMatch(REGION_TEXT)
      expect(regionFromText(textOfRegion(region))).toEqual(region)
    }),
  )
})
