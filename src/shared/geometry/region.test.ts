import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  along,
  clipped,
  cornersOf,
  crosses,
  isInBox,
  legsOf,
  squaresAlong,
  uncovered,
  widened,
} from './plane'
import { contains, coverage, regionOf, spread, union, within, without } from './region'
import { roomAt } from './rooms'

const eighths = (least, most) =>
  fc.integer({ min: least * 8, max: most * 8 }).map((dots) => dots / 8)
const box = fc.record({
  x: eighths(-4, 4),
  y: eighths(-4, 4),
  width: eighths(0.25, 5),
  height: eighths(0.25, 5),
})
const dot = fc
  .record({ x: eighths(-5, 8), y: eighths(-5, 8) })
  .map(({ x, y }) => ({ x: x + 1 / 16, y: y + 1 / 16 }))
const dots = fc.array(dot, { minLength: 40, maxLength: 40 })
const regionOfBox = (each) => regionOf(cornersOf(each))
const line = (...points) => legsOf(points.map(([x, y]) => ({ x, y })))

test('regions add, subtract, meet and spread as sets of points do', () => {
  fc.assert(
    fc.property(box, box, box, dots, (a, b, c, points) => {
      const [both, other] = [union([a, b].map(regionOfBox)), regionOfBox(c)]
      const made = [both, without(both, other), within(both, other), spread(both, 2)]
      for (const point of points) {
        const [inBoth, inOther] = [isInBox(a, point) || isInBox(b, point), isInBox(c, point)]
        const isNear = [a, b].some((each) => isInBox(widened(each, 0.25), point))
        expect(made.map((region) => contains(region, point))).toEqual([
          inBoth,
          inBoth && !inOther,
          inBoth && inOther,
          isNear,
        ])
      }
    }),
  )
})

test('coverage tells none, some and all apart', () => {
  const region = regionOfBox({ x: 1, y: 1, width: 3, height: 3 })
  expect(
    [0, 0.5, 1, 3, 3.01, 4].map((x) => coverage(region, { x, y: 2, width: 1, height: 1 })),
  ).toEqual(['none', 'some', 'all', 'all', 'some', 'none'])
})

test('every point of a segment is in a square along it, and in a box only if clipping keeps it', () => {
  fc.assert(
    fc.property(dot, dot, box, fc.nat(100), (from, to, within, percent) => {
      const { x, y } = along({ from, to }, percent / 100)
      expect(squaresAlong({ from, to }, 2)).toContainEqual([
        Math.floor(x / 2) + 0,
        Math.floor(y / 2) + 0,
      ])
      if (isInBox(widened(within, -1e-9), { x, y }))
        expect(clipped({ from, to }, within)).toBeDefined()
    }),
  )
})

test('nothing slips between walls that meet', () => {
  const [path] = line([0.5, 0.5], [1.5, 1.5])
  expect(line([1, 0], [1, 1], [0, 1]).map((wall) => crosses(path, wall))).toEqual([true, true])
})

test('a doorway is cut from a wall that it lies along, and not from one that it meets', () => {
  const [door] = line([2, 0], [3, 0])
  expect(uncovered(line([0, 0], [4, 0])[0], door)).toEqual([
    ...line([0, 0], [2, 0]),
    ...line([3, 0], [4, 0]),
  ])
  expect(
    [line([2, 0], [2, 4]), line([0, 0], [2, 0])].map(([wall]) => uncovered(wall, door)),
  ).toEqual([undefined, undefined])
})

test('a room of any shape holds its inside and stops just beyond its walls', () => {
  const radii = fc.array(eighths(3, 6), { minLength: 5, maxLength: 9 })
  fc.assert(
    fc.property(radii, (spokes) => {
      const ring = (scale) =>
        spokes.map((radius, index) => {
          const angle = (2 * Math.PI * index) / spokes.length
          return { x: scale * radius * Math.cos(angle), y: scale * radius * Math.sin(angle) }
        })
      const room = roomAt({ x: 0, y: 0 }, legsOf([...ring(1), ring(1)[0]]), {
        x: -9,
        y: -9,
        width: 18,
        height: 18,
      })!
      expect(ring(0.85).every((point) => contains(room, point))).toBe(true)
      expect(ring(1.45).some((point) => contains(room, point))).toBe(false)
    }),
  )
})
