import { expect, test } from 'vitest'
import { openBoard } from './board'
import { approach } from './movement'

const at = (q, r = 0) => ({ q, r })
const boardWith = (others = {}) =>
  openBoard({ shape: 'pointy', diagonals: 'one' }, { ann: at(0), ...others })

test('an approach goes as far as it can pay for, and stops as short as it is asked to', () => {
  const board = boardWith()
  expect(approach(board, 'ann', at(9), { length: 4 }).cells.at(-1)).toEqual(at(4))
  expect(approach(board, 'ann', at(5), { length: 9, shortBy: 2 }).cells.at(-1)).toEqual(at(3))
  expect(approach(board, 'ann', at(2), { length: 9, shortBy: 2 })).toBeUndefined()
})

test('rough ground is paid for where it lies', () => {
  const open = boardWith()
  const route = (id, to) => ({ ...open.route(id, to), cost: to.q + Math.min(to.q, 2) })
  expect(approach({ ...open, route }, 'ann', at(20), { length: 5 })).toEqual({
    cells: [at(1), at(2), at(3)],
    cost: 5,
  })
})

test('it never ends on top of anyone', () => {
  const board = boardWith({ bo: at(3), orc: at(4) })
  const end = approach(board, 'ann', at(4), { length: 9 }).cells.at(-1)
  board.place('ann', end)
  expect([board.range('ann', 'orc'), board.range('ann', 'bo') > 0]).toEqual([1, true])
})
