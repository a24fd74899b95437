import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MOST_STRAY, outlinesOf } from './outlines'
import { boxAround, cornersOf, gap, gapToSegment, isInPolygon, legsOf } from './plane'
import { contains, regionOf, without } from './region'

const between = fc.integer({ min: -300, max: 300 }).map((n) => n / 100)
const polygon = fc.array(fc.record({ x: between, y: between }), { minLength: 3, maxLength: 7 })

test('a room keeps its corners, and a slanting shadow is one line instead of stairs', () => {
  const room = { x: -1, y: 2, width: 5, height: 3 }
  const [walls] = outlinesOf(regionOf(cornersOf(room)))
  expect([walls.length, boxAround(walls)]).toEqual([4, room])

  const wedge = [
    { x: 0, y: 0 },
    { x: 30, y: 7 },
    { x: 0, y: 19 },
  ]
  expect(outlinesOf(regionOf(wedge)).flat().length).toBeLessThan(9)
})

test('a wall stays level though the corner at its end is chipped', () => {
  const room = regionOf(cornersOf({ x: 0, y: 0, width: 6, height: 4 }))
  const chip = regionOf(cornersOf({ x: 5.875, y: 0, width: 0.125, height: 0.125 }))
  const [loop] = outlinesOf(without(room, chip))
  const long = legsOf([...loop, loop[0]]).filter(({ from, to }) => gap(from, to) > 1)
  expect(long.map(({ from, to }) => from.x === to.x || from.y === to.y)).not.toContain(false)
})

test('outlines enclose just what a region does, but for a hair either side of them', () => {
  fc.assert(
    fc.property(polygon, polygon, (shape, hole) => {
      const region = without(regionOf(shape), regionOf(hole))
      const loops = outlinesOf(region)
      const edges = loops.flatMap((loop) => legsOf([...loop, loop[0]]))
      const strays = []
      for (let y = -3.01; y < 3; y += 0.13) {
        for (let x = -3.01; x < 3; x += 0.13) {
          const isEnclosed = loops.filter((loop) => isInPolygon(loop, { x, y })).length % 2 === 1
          if (isEnclosed === contains(region, { x, y })) continue
          strays.push(8 * Math.min(...edges.map((edge) => gapToSegment({ x, y }, edge))))
        }
      }
      expect(Math.max(0, ...strays)).toBeLessThanOrEqual(MOST_STRAY)
    }),
  )
})
