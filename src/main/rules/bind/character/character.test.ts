import { describe, expect, test } from 'vitest'
import { TestTable } from '../testing'
import { panels } from '../views/panels'
import { advancesFor } from './experience'

const newest = ({ table }) => table.characters('player', 'reserve').at(-1)

test('a new fighter’s numbers', () => {
  const scene = new TestTable({
    a: { strength: 1, melee: 1, weapon: 'longsword', armour: 'partial chain' },
  })
  expect(scene.stats('a')).toMatchObject({
    hp: 7,
    ap: 3,
    att: 10,
    damage: '1D6+3',
    dr: 4,
    load: 5,
    penalty: 0,
  })
  expect(scene.read('a', 'fp')).toBe(5)
})

test('Knacks that change a number do so by themselves', () => {
  const scene = new TestTable({ a: { knacks: 'Lucky, Unstoppable, Mana Well', air: 1 } })
  expect(['hp', 'fp', 'mp'].map((pool) => scene.read('a', pool))).toEqual([8, 9, 6])
})

test('only named NPCs have FP, and they start short', () => {
  const scene = new TestTable({
    a: { role: 'foe', charisma: 2 },
    b: { role: 'foe', charisma: 2, named: true },
  })
  expect([scene.read('a', 'max fp'), scene.read('b', 'fp'), scene.read('b', 'max fp')]).toEqual([
    0, 2, 7,
  ])
})

describe('creation', () => {
  test('by the dice: race, Attributes, concept, arms and age', () => {
    const scene = new TestTable({}).do('roll-character', [7, 9, 7, 7, 3, 7, 7], { name: 'Wat' })
    expect(newest(scene).sheet).toMatchObject({
      race: 'human',
      strength: 2,
      intelligence: -2,
      wits: -1,
      age: 23,
      concept: 'Bastard',
      skills: { melee: 2 },
    })
    expect(scene.read(newest(scene).id, 'weapon')).toBe('greatsword')
  })

  test('every lowest and highest Attribute has a concept', () => {
    const concepts = new Set()
    for (let low = 0; low < 6; low++) {
      for (let high = 0; high < 6; high++) {
        const dice = [0, 1, 2, 3, 4, 5].map((place) =>
          place === low ? 2 : place === high ? 12 : 7,
        )
        if (low !== high)
          concepts.add(
            newest(new TestTable({}).rolling('roll-character', [7, ...dice])).sheet.concept,
          )
      }
    }
    expect(concepts.size).toBe(30)
  })

  test('by points: 50 XP, race last, and coin that doubles with each Skill level', () => {
    const choices = {
      race: 'elf',
      strength: 1,
      charisma: -1,
      melee: 1,
      stealth: 2,
      knacks: 'Lucky',
      gear: 'rapier, rope',
    }
    const scene = new TestTable({}).do('build-character', [10], choices)
    expect(newest(scene).sheet).toMatchObject({
      strength: 0,
      wits: 1,
      spareXp: 15,
      coins: { cp: 40 },
    })
    expect(() => new TestTable({}).do('build-character', [10], { strength: 3 })).toThrow(
      '20 XP too many',
    )
  })

  test('a player’s second character goes to their pool', () => {
    const scene = new TestTable({})
    for (const name of ['One', 'Two'])
      scene.rolling('roll-character', [7, 7, 7, 7, 7, 7, 7], { name, player: 'Ann' })
    expect(newest(scene)).toMatchObject({ name: 'Two', role: 'reserve' })
  })
})

describe('experience', () => {
  test.each([
    ['dwarf', 'dexterity', [2], [20]],
    ['dwarf', 'speed', [0], [20]],
    ['gnome', 'strength', [0], [40]],
    ['gnoll', 'strength', [0, 1, 2, 3], [5, 10, 20, 40]],
    ['gnoll', 'intelligence', [-1, 0, 1], [10, 20, 40]],
    ['gnoll', 'charisma', [-2, -1, 0], [10, 20, 40]],
    ['human', 'melee', [0, 1, 2], [10, 20, 30]],
    ['human', 'crafts', [0, 1, 2], [5, 10, 15]],
  ])('a %s raises %s from %j for %j', (race, trait, from, prices) => {
    const priceAt = (value) => {
      const scene = new TestTable({ a: { race, [trait]: value } })
      return advancesFor(scene.table, scene.sheet('a')).find((each) => each.value === trait).price
    }
    expect(from.map(priceAt)).toEqual(prices)
  })

  test('XP raise FP, and buy traits', () => {
    const scene = new TestTable({ a: {} })
      .do('award-xp', [], { xp: 12 })
      .do('a spend-xp', [], { advance: 'strength' })
    expect(['fp', 'hp', 'spare xp'].map((name) => scene.read('a', name))).toEqual([6, 7, 2])
    expect(() => scene.do('a spend-xp', [], { advance: 'Lucky' })).toThrow('costs 5 XP, with 2')
  })

  test('the table spends one Story Point an Interval, for 5 XP', () => {
    const scene = new TestTable({ a: {}, b: {} }).do('a story-point')
    expect(scene.sheet('a')).toMatchObject({ storyPoints: 4, xp: 55, spareXp: 5 })
    expect(() => scene.do('b story-point')).toThrow('already spent one')
  })
})

test('at 1 HP a swap is suggested, and the wounded go to the healers', () => {
  const scene = new TestTable({ a: { hp: 1 }, spare: { role: 'reserve' } })
  expect(panels(scene.table)[0].blocks[0].items[0].buttons[0].call).toEqual({
    id: 'swap',
    actor: 'a',
  })
  expect(scene.do('a swap').table.characters('player')).toMatchObject([
    { presence: 'convalescing' },
    { id: 'spare' },
  ])
})

test('first aid turns a scratch into 1 EP, or makes it worse', () => {
  const tend = (dice) => new TestTable({ a: { hp: 5 } }).do('a first-aid', [dice]).stats('a')
  expect([tend(8), tend(6)]).toMatchObject([
    { hp: 6, ep: 1 },
    { hp: 4, ep: 0 },
  ])
})
