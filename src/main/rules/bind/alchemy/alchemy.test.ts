import { describe, expect, test } from 'vitest'
import { aidsFor } from '../magic/caster'
import { findSpell } from '../magic/spellbook'
import { bindGoods } from '../model/item'
import { TestTable } from '../testing'
import { RELICS } from './relics'

const alchemist = (gear, fields = {}) => new TestTable({ a: { gear, strength: 9, ...fields } })
const pack = (scene) => scene.sheet('a').gear.map(({ name }) => name)

test('a level 2 Mind Talisman takes 4 Fate and 4 Water, at TN 12 and then 9', () => {
  const made = (dice, gear = '4 Fate Ingredients, 4 Water Ingredients') =>
    alchemist(gear).do('a make-talisman', dice, { spell: 'Fear', 'loosed/target': 'a' })
  expect(made([10, 11]).log).toMatch(/lets loose a Duplicated Wane spell of Mind.*under Chaos/s)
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

test('a mishap strikes the alchemist, unless they got clear first', () => {
  const failed = (clear) =>
    alchemist('Fire Ingredient', { fp: 0 }).rolling('a cast-recipe', [2, 2], {
      spell: 'Douse',
      clear,
    }).log
  expect(failed(false)).toMatch(/a Wax spell of Fire.*casts Furious Flame on a/s)
  expect(failed(true)).toMatch(/casts Furious Flame, and/)
})

test('a mishap that no list has is the nearest spell, at its own level', () => {
  const answers = { sphere: 'fire', action: 'Wax', level: 2 }
  expect(alchemist('').rolling('a mishap', [], answers).log).toContain('casts Wild Furious Flame')
})

describe('the books’ Talismans', () => {
  const setOff = (name, dice = [], answers = {}, fields = {}) =>
    new TestTable({ a: { gear: name, ...fields }, b: {}, foe: { like: 'Goblin' } }).do(
      'a use-item',
      dice,
      answers,
    )
  const changesOn = (scene, who = 'a') => scene.sheet(who).effects.map(({ changes }) => changes)

  test('each has its rule', () => {
    const listed = bindGoods.items.builtIn().filter(({ group }) => group === 'Talismans')
    const named = listed.map(({ name }) => name).filter((name) => name !== 'Talisman')
    expect(named).toEqual(Object.keys(RELICS))
  })

  test.each([
    ['Safety Scroll', [], { load: -5, numbness: 3, athletics: 3 }],
    ['Miner’s Tobacco', [], { missiles: 3 }],
    ['Crunchy Snack', [7], { strength: -2 }],
    ['Hoof Handle', [], { melee: 2 }],
    ['Scroll of Friendship', [], {}],
  ])('%s lasts no more than an Interval', (name, dice, changes) => {
    const scene = setOff(name, dice)
    expect([changesOn(scene), changesOn(scene.pass(1))]).toEqual([[changes], []])
  })

  test('those that act on others', () => {
    const at = { 'loosed/target': 'foe' }
    expect(changesOn(setOff('What-Was Fungus', [12], at), 'foe')).toMatchObject([{ wits: -3 }])
    expect(setOff('Ocean’s Phial', [12], at).log).toMatch(/foe loses 5 AP/)
    expect(setOff('Verdant Berries').ground.gear).toMatchObject([{ name: 'ration', count: 3 }])
    expect(setOff('Blood Candle', [4], {}, { fp: 0 }).log).toContain('a gains 3 FP')
    expect(setOff('Hag’s Finger', [8]).log.match(/before dawn: /g)).toHaveLength(4)
    expect(setOff('Home Scroll', [11]).log).toContain('opens: a and b')
    expect(() => setOff('Labyrinth Scroll', [], {}, { strength: 16 })).toThrow('28 HP of the 27')
  })

  test('a blade of ice shatters on a good blow', () => {
    expect(setOff('Hoof Handle').rolling('a attack', [12, 6], { target: 'foe' }).log).toContain(
      'shatters',
    )
  })
})

test('casters who join in band their bonuses, and all pay', () => {
  const caster = { fire: 2, charisma: 2 }
  const scene = new TestTable({ a: caster, b: caster })
  scene.do('a cast', [7], { spell: 'Douse', chorus: ['b'] })
  expect(scene.table.events.at(-1).detail).toContain('13 against')
  expect([scene.sheet('a').mpSpent, scene.sheet('b').mpSpent]).toEqual([1, 1])
})

describe('carcasses', () => {
  const harvested = (...beasts) => {
    const scene = new TestTable({ a: { dexterity: 3 }, ...Object.fromEntries(beasts.entries()) })
    for (const carcass of beasts.keys()) {
      scene.sheet(`${carcass}`).isDead = true
      scene.rolling('harvest', [12], { carcass: `${carcass}` })
    }
    return scene.ground.gear
      .filter(({ name }) => name !== 'ration')
      .map(({ name, count }) => [name, count])
  }

  test('the twelfth auroch hoof makes an Earth Ingredient', () => {
    const auroch = { like: 'Auroch' }
    expect(harvested(auroch, auroch)).toEqual([['auroch hoof', 8]])
    expect(harvested(auroch, auroch, auroch)).toEqual([['Earth Ingredient', 1]])
  })

  test('only a brown or black ooze gives Fate Ingredients, for half its HP', () => {
    expect(harvested({ like: 'Ooze', dexterity: 2 })).toEqual([])
    expect(harvested({ like: 'Ooze', dexterity: 3 })).toEqual([['Fate Ingredient', 3]])
  })
})
