import { expect, test } from 'vitest'
import { distance } from '@shared/geometry/grid'
import { openBoard } from '../../core/board'
import { coneCells, isInCone } from '../combat/cone'
import { scene } from '../testing'

const foe = { role: 'foe' } as const
const gunner = { holds: 'assault rifle', skills: { Guns: 13 } }
const board = openBoard({ shape: 'pointy', diagonals: 'one' }, {})
const from = { q: 0, r: 0 }

test.each([
  [{ q: 1, r: 0 }, [1, 1, 1, 3, 3, 3, 3, 5]],
  [{ q: 1, r: 1 }, [0, 1, 2, 1, 2, 3, 4, 3]],
])('a Tight Cone toward %o widens ring by ring', (toward, widths) => {
  const rings = coneCells(board, { from, toward, length: 8 }).map((cell) =>
    distance(board.grid, from, cell),
  )
  expect(widths.map((_, index) => rings.filter((ring) => ring === index + 1).length)).toEqual(
    widths,
  )
})

test('a hex is in the cone within 15°, unless it is behind a wall', () => {
  const cone = { from, toward: { q: 1, r: 0 }, length: 8 }
  const cells = [
    { q: 2, r: 1 },
    { q: 3, r: 1 },
    { q: 4, r: -1 },
  ]
  expect(cells.map((cell) => isInCone(board, cone, cell))).toEqual([false, true, true])
  expect(coneCells({ ...board, isWalledOff: (_, { q }) => q > 2 }, cone)).toHaveLength(2)
})

test.each([
  ['three hit', [7, 14, 3, 3, 3], 6, 3],
  ['a dodge by 1 turns two into misses', [7, 7, 3], 2, 5],
  ['all miss', [14], 0, 6],
])('six shots at one target: %s, and the rest make a cone', (_, dice, wounds, strays) => {
  const { table, act, sheet } = scene({ ann: gunner, thug: foe })
  act('ann', 'full-auto', [...dice, 10, 15])
  expect(sheet('thug').wounds).toBe(wounds)
  expect(table.events.map(({ text }) => text)).toContain(`ann sprays ${strays} shots in a cone.`)
  expect(sheet('ann').gear[0].state.fired).toBe(6)
})

test('a cone rolls damage first, goes nearest first through friends too, and stops when the shots run out', () => {
  const { act, sheet } = scene({
    ann: { ...gunner, at: [0, 0] },
    fourth: { ...foe, at: [4, 0] },
    third: { ...foe, at: [3, 0] },
    second: { ...foe, at: [2, 0] },
    friend: { at: [1, 0] },
    aside: { ...foe, at: [0, 2] },
  })
  const undefended = { 'friend/defence': 'none', 'third/defence': 'none' }
  act('ann', 'full-auto-cone', [9, 9, 14, 10], { toward: { q: 1, r: 0 }, shots: 3, ...undefended })
  const wounds = ['friend', 'second', 'third', 'fourth', 'aside'].map((id) => sheet(id).wounds)
  expect(wounds).toEqual([8, 0, 8, 0, 0])
})

test('only an automatic weapon can do it', () => {
  const { act } = scene({ ann: { holds: 'pistol' }, thug: foe })
  expect(() => act('ann', 'full-auto')).toThrow('no weapon for that')
})

test('with no map, a cone still goes nearest first', () => {
  const { act, sheet } = scene({ ann: gunner, far: foe, near: foe })
  act('ann', 'full-auto-cone', [10, 4], { shots: 2, 'range-far': 6, 'range-near': 2 })
  expect([sheet('near').wounds, sheet('far').wounds]).toEqual([9, 0])
})

test('an overruled Double is two bursts', () => {
  const { act, sheet } = scene({ ann: gunner, orc: foe })
  const answers = { shots: 2, manner: 'double', 'wrong-manner': true }
  act('ann', 'full-auto', [4, 3, 3, 4, 3, 3], answers)
  expect(sheet('orc').wounds).toBe(4 * (3 - 1))
})
