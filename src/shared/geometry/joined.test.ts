import { expect, test } from 'vitest'
import { joined } from './joined'

const segment = (x1, y1, x2, y2) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } })

test.each([
  ['level', [segment(0, 1, 2, 1), segment(5, 1, 3, 1), segment(2, 1, 3, 1)], segment(0, 1, 5, 1)],
  ['upright', [segment(4, 3, 4, 2), segment(4, 0, 4, 2)], segment(4, 0, 4, 3)],
  ['slanting', [segment(2, 1, 4, 2), segment(2, 1, 0, 0)], segment(0, 0, 4, 2)],
])('the pieces of a %s wall cannot be told from a whole one', (_name, pieces, whole) => {
  expect(joined(pieces)).toEqual(joined([whole]))
})

test('a gap, a corner and a parallel wall stay apart', () => {
  expect(
    joined([segment(0, 0, 1, 0), segment(2, 0, 3, 0), segment(3, 0, 3, 1), segment(0, 1, 3, 1)]),
  ).toHaveLength(4)
})
