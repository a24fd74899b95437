import { expect, test } from 'vitest'
import { aidsFor } from '../magic/caster'
import { findSpell } from '../magic/spellbook'
import { TestTable } from '../testing'

const alchemist = (gear, fields = {}) => new TestTable({ a: { gear, strength: 9, ...fields } })
const pack = (scene) => scene.sheet('a').gear.map(({ name }) => name)

test('a level 2 Mind Talisman takes 4 Fate and 4 Water, at TN 12 and then 9', () => {
  const made = (dice, gear = '4 Fate Ingredients, 4 Water Ingredients') =>
    alchemist(gear).do('a make-talisman', dice, { spell: 'Fear', 'loosed/target': 'a' })
  expect(made([10]).log).toContain('lets loose a Duplicated Wane spell of Mind')
  expect(pack(made(['=12', 10]))).toEqual(['Talisman of Fear'])
  expect(made([12, 8, 7]).log).toContain('goes off now')
  expect(() => made([], '4 Fate Ingredients, 3 Water Ingredients')).toThrow(
    'short of 1 Water Ingredient',
  )
})

test('a Talisman casts once, with its level as the bonus and no MP', () => {
  const scene = alchemist('3 Ingredients, 2 Water Ingredients', { intelligence: 3 })
  scene.do('a make-talisman', [12, 12], { spell: 'Little Blessing' })
  scene.do('a use-item', [7], { 'loosed/target': 'nobody' })
  expect(scene.table.events.at(-1).detail).toContain('8 against TN 7')
  expect(scene.sheet('a')).toMatchObject({ gear: [], ep: 0 })
})

test('a Concoction takes an Interval, lifts only its own element, and rots after a tie', () => {
  const scene = alchemist('Fire Ingredient').do('a concoct', [9, 2], { workplace: 'Kitchen' })
  const aids = (spell) =>
    aidsFor(scene.sheet('a'), findSpell(scene.table, spell)).map(({ value }) => value)
  expect([scene.table.now, aids('Douse'), aids('Bubble')]).toEqual([
    21_600,
    ['concoction', 'weather'],
    ['weather'],
  ])
  expect([pack(scene.pass(6)), pack(scene.pass(1))]).toEqual([['Fire Concoction'], []])
})

test('an Elixir is brewed at the disease’s TN, and a failure loses the Ingredient', () => {
  const brewed = (dice) =>
    alchemist('Water Ingredient')
      .do('a catch-disease', [], { disease: 'Thinblood' })
      .do('a activity', [dice], { activity: 'Brew an Elixir' })
  expect([pack(brewed(11)), pack(brewed(9))]).toEqual([['Water Elixir'], []])
})

test('an Ingredient that was bought starts to rot once it is carried', () => {
  const scene = alchemist('Air Ingredient').pass(1, [2])
  expect([pack(scene.pass(6)), pack(scene.pass(1))]).toEqual([['Air Ingredient'], []])
})
