import { expect, test } from 'vitest'
import { legsOf } from './plane'
import { boxOfRegion, contains } from './region'
import { floorAt } from './rooms'

const MAP = { x: 0, y: 0, width: 30, height: 12 }
const line = (...numbers) =>
  legsOf(numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] })))

const cellsAt = (x, y, walls, others?) =>
  Object.values(boxOfRegion(floorAt({ x, y }, walls, MAP, others)!)!).map(Math.round)

/** Two rooms of 5 × 5, with an open passage one cell wide between them. */
const DUMBBELL = line(
  1,
  1,
  6,
  1,
  6,
  3,
  12,
  3,
  12,
  1,
  17,
  1,
  17,
  6,
  12,
  6,
  12,
  4,
  6,
  4,
  6,
  6,
  1,
  6,
  1,
  1,
)

test('a room ends where a passage begins, even if it is clicked by its wall', () => {
  expect(cellsAt(3, 3, DUMBBELL)).toEqual([1, 1, 5, 5])
  expect(cellsAt(16.7, 1.3, DUMBBELL)).toEqual([12, 1, 5, 5])
})

test('an alcove is part of its room', () => {
  const walls = line(1, 1, 6, 1, 6, 3, 7, 3, 7, 4, 6, 4, 6, 6, 1, 6, 1, 1)
  expect(cellsAt(3, 3, walls)).toEqual([1, 1, 6, 5])
})

test('so is an alcove, or the tip of a hex, in a room that has a passage too', () => {
  const alcove = line(1, 6, 1, 4, 0.2, 4, 0.2, 3.2, 1, 3.2, 1, 1)
  const tip = line(1, 1, 3, 1, 3.5, 0.6, 4, 1, 6, 1)
  const walls = [...DUMBBELL.slice(1, -1), ...alcove, ...tip]
  const floor = floorAt({ x: 3, y: 3 }, walls, MAP)!
  const spots = [
    { x: 0.5, y: 3.6 },
    { x: 3.5, y: 0.9 },
    { x: 6.5, y: 3.5 },
  ]
  expect(spots.map((spot) => contains(floor, spot))).toEqual([true, true, false])
})

test('a wide arch ends a room only if another is keyed beyond it', () => {
  const walls = [...line(1, 1, 13, 1, 13, 7, 1, 7, 1, 1), ...line(7, 1, 7, 3), ...line(7, 5, 7, 7)]
  expect(cellsAt(3, 3, walls)).toEqual([1, 1, 12, 6])
  expect(cellsAt(3, 3, walls, [{ x: 10, y: 3 }])).toEqual([1, 1, 6, 6])
})

test('with no walls it is the ground close by, and on a wall it is nothing', () => {
  expect(cellsAt(10.5, 5.5, [])).toEqual([8, 3, 5, 5])
  expect(floorAt({ x: 1, y: 3 }, DUMBBELL, MAP)).toBeUndefined()
})
