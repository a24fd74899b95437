import { expect, test } from 'vitest'
import { reapplied } from './merge'

test.each([
  [
    { kind: 'scene', id: 'cave' },
    { kind: 'scene', id: 'inn' },
    { kind: 'ground', id: 'first' },
  ],
  [
    { x: 1, y: 1 },
    { x: 2, y: 1 },
    { x: 1, y: 5 },
  ],
  [
    { q: 1, r: 1 },
    { q: 2, r: 1 },
    { q: 1, r: 5 },
  ],
])('a move by hand from %o stands whole', (before, after, corrected) => {
  expect(reapplied({ at: before, hp: 4 }, { at: after, hp: 4 }, { at: corrected, hp: 1 })).toEqual({
    at: after,
    hp: 1,
  })
})
