import { expect, test } from 'vitest'
import { nextStop } from '../../core/time'
import { attributeOf } from '../character/bonus'
import { TestTable } from '../testing'
import { spendAp } from '../turns/action-points'

const ill = (disease, fields = {}, dice = [], others = {}) =>
  new TestTable({ a: fields, ...others }).do('a catch-disease', dice, { disease })

const now = ({ table }, ...attributes) =>
  attributes.map((each) => attributeOf(table, table.character('a'), each))

test('Guardbane on Strength +2 and Speed 0 kills on the fifth day, and the clock stops to warn', () => {
  const scene = ill('Guardbane', { strength: 2 })
  expect(nextStop(scene.table)).toBe(4 * 86_400)
  const days = [0, 4, 4, 4, 4].map((intervals) => now(scene.pass(intervals), 'strength', 'speed'))
  expect(days).toEqual([
    [1, -1],
    [0, -1],
    [-1, -1],
    [-2, -1],
    [-2, -2],
  ])
  expect([scene.pass(3).sheet('a').isDead, scene.pass(1).sheet('a').isDead]).toEqual([false, true])
})

test('Corpse Hands stiffen to −6, paralyse for an Interval, and then wear off', () => {
  const scene = ill('Corpse Hands')
  expect([0, 3, 12].flatMap((by) => now(scene.pass(by), 'dexterity'))).toEqual([-1, -2, -6])
  expect(() => scene.do('a check', [7])).toThrow()
  expect(now(scene.pass(1).do('a check', [7]), 'dexterity')).toEqual([-5])
  expect(scene.pass(5).sheet('a').effects).toEqual([])
})

test('Breathrot’s floor rises daily, and only an Air Elixir lifts it', () => {
  const scene = ill('Breathrot', { ep: 2, gear: 'Fire Elixir' }).pass(8)
  expect(scene.sheet('a')).toMatchObject({ ep: 0, diseaseEp: 3 })
  const cured = ill('Breathrot', { gear: 'Air Elixir' }).pass(8).do('a elixir')
  expect(cured.sheet('a')).toMatchObject({ diseaseEp: 0, effects: [], gear: [] })
  expect(() => scene.do('a elixir')).toThrow('short of 1 Air Elixir')
})

test('Mindflash stops at the limits of their race', () => {
  const scene = ill('Mindflash', { race: 'human', strength: 9 })
  expect([0, 1, 9].map((by) => now(scene.pass(by), 'intelligence', 'wits'))).toEqual([
    [-1, 1],
    [-2, 1],
    [-3, 2],
  ])
})

test('the nth bout of Raknid Sweats follows n quiet Intervals, and the third can be the last', () => {
  const scene = ill('Raknid Sweats')
  expect([1, 1, 2, 1, 3].map((by) => scene.pass(by).sheet('a').ep)).toEqual([0, 1, 1, 3, 3])
  expect(scene.pass(1, [1]).sheet('a')).toMatchObject({ ep: 6, effects: [] })
})

test('boils weigh, hinder, grow and burst', () => {
  const scene = ill('Sylfspots', {}, [2, 5, 1]).pass(4, [2, 1, 3])
  expect(scene.sheet('a').effects[0].changes).toEqual({ load: 2, wits: -2, charisma: -2 })
  expect(scene.pass(4, [2, 1]).sheet('a').effects).toEqual([])
})

test('Thinblood turns EP into wounds, spreads, and ends a morning after 12 is reached', () => {
  const scene = ill('Thinblood', {}, [], { b: {} }).do('a exhaust', [], { ep: 2 })
  expect(scene.sheet('a')).toMatchObject({ ep: 0, wounds: 2 })
  scene.pass(4, [1, 8])
  expect(
    scene
      .pass(4, [2, 2])
      .table.characters('player')
      .map(({ sheet }) => sheet.effects.length),
  ).toEqual([0, 1])
})

test('meat that is kept down is easier the next time', () => {
  const scene = ill('Meat Grippes').do('a eat-meat', [11]).do('a eat-meat', [7])
  expect(scene.sheet('a').ep).toBe(7)
})

test('Torpid Flesh costs 1 EP once a round passes 3 AP', () => {
  const { table } = ill('Torpid Flesh', {}, [], { foe: { role: 'foe' } }).fight()
  const who = table.character('a')
  expect([3, 1, 2].map((ap) => (spendAp(table, who, ap), who.sheet.ep))).toEqual([0, 1, 1])
})

test('a full caster sneezes the spell of the hour, and nothing worsens while they are away', () => {
  expect(ill('Mana Sneezes', { fire: 2, air: 1 }).pass(2).log).toContain('a Warp spell of Fire')
  const scene = ill('Guardbane')
  scene.table.character('a').presence = 'away'
  scene.pass(100).table.character('a').presence = 'present'
  expect(now(scene.pass(1), 'strength')).toEqual([-1])
})

test('Raknid Sweats pass to whoever is touched, tends or carries, but not to a beast', () => {
  const others = { b: {}, c: { strength: 5 }, d: {}, mule: { like: 'Donkey', role: 'companion' } }
  const scene = ill('Raknid Sweats', {}, [], others)
  for (const target of ['b', 'mule']) scene.do('a touch', [], { target })
  scene.do('c carry', [], { target: 'a' })
  const isSweating = (id) => scene.sheet(id).effects.some(({ name }) => name === 'Raknid Sweats')
  expect(Object.keys(others).filter(isSweating)).toEqual(['b', 'c'])
})

test('one boil keeps them out of armour, and another makes a run cost more', () => {
  const scene = ill('Sylfspots', { gear: 'partial leather' }, [2, 3, 2])
  expect(scene.log).toContain('take off the partial leather')
  expect(() => scene.do('a ready')).toThrow('A boil keeps a out of armour.')
  expect(scene.do('chase', [12]).log).toContain('a takes 2 EP for the run')
})
