import { expect, test } from 'vitest'
import { scripted } from '../../core/testing/script'
import { flow } from '../combat/flow'
import { TestTable } from '../testing'
import { panels } from '../views/panels'

test('Morale is told by kind, and is not asked of a pack animal', () => {
  const wolves = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`Wolf ${n}`, { like: 'Wolf' }]))
  const scene = new TestTable({
    pc: {},
    ass: { like: 'Donkey', role: 'companion' },
    ...wolves,
  }).fight()
  expect(scene.do('morale', [8]).log).toContain('Morale 8: 5 × Wolf flee.')
})

test('a slow, blind fighter who loses their bearings has had their turn', () => {
  const scene = new TestTable({ pc: { speed: -3 }, npc: { role: 'foe', ap: -9 } }).fight()
  scene.do('pc condition', [], { condition: 'Blinded' })
  scripted(flow.playRound(scene.table), [2])
  expect(scene.table.fight.round).toBe(2)
})

test('a long queue of attacks is told by victim, and only its head is listed', () => {
  const wolves = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`Wolf ${n}`, { like: 'Wolf' }]))
  const { table, log } = new TestTable({ pc: {}, ...wolves }).fight().do('declare')
  expect(log).toContain('5 × Wolf go for pc.')
  const [{ items }] = panels(table)[0].blocks
  expect(items.map(({ text }) => text).slice(2)).toEqual(['Wolf 3 attacks pc', 'And 2 more'])
})
