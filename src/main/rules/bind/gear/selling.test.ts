import { expect, test } from 'vitest'
import { worthOf } from '../../core/currency'
import { combatRating } from '../character/numbers'
import { currency } from '../model/item'
import { TestTable } from '../testing'

test('gear fetches half of its lower list price, or what the Judge says', () => {
  const scene = new TestTable({ pc: { gear: '3 daggers' } }).do('pc sell', [], { count: 2 })
  expect(scene.log).toContain('pc gets 2 sp for: 2 daggers.')
  const { gear, coins } = scene.do('pc sell', [], { price: 35 }).sheet('pc')
  expect([gear, coins]).toEqual([[], { gp: 0, sp: 2, cp: 35 }])
})

test.each([
  ['alive', 100],
  ['dressed', 50],
  ['glut', 25],
])('a beast sold %s fetches %i cp for each point of CR', (state, copper) => {
  const scene = new TestTable({ pc: {}, bear: { like: 'Bear' } })
  const rating = combatRating(scene.sheet('bear'))
  expect(
    worthOf(currency, scene.do('pc sell-beast', [], { beast: 'Bear', state }).sheet('pc').coins),
  ).toBe(rating * copper)
})
