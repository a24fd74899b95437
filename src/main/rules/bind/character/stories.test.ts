import { describe, expect, test } from 'vitest'
import { bindGoods } from '../model/item'
import { TestTable } from '../testing'

describe('Codes', () => {
  test('a Conqueror with 62 XP is wounded, goes in first and buys a 9 sp sword: 4 XP', () => {
    const scene = new TestTable({ a: { code: 'Conqueror', 'total-xp': 62, sp: 20 } })
    scene.do('a buy', [], { ware: 'shortsword' }).do('a buy', [], { ware: 'rope' })
    expect(scene.sheet('a').causeSpent).toBe(900)
    scene.do('code-xp', [], { 'deeds-a': ['Lost HP', 'Led the way into danger'] })
    expect(scene.sheet('a')).toMatchObject({ xp: 66, spareXp: 4, causeSpent: 0 })
  })

  test.each([
    ['Rebel', 'pay', { sp: 1, for: 'alms' }, 1],
    ['Rebel', 'pay', { sp: 50, for: 'the beggars' }, 3],
    ['Rebel', 'pay', { sp: 50, for: 'a toll' }, 0],
    ['Tribalist', 'pay', { sp: 5, cause: true }, 2],
    ['Noble', 'buy', { ware: 'rope', market: 'Town', price: '4 sp' }, 1],
    ['Noble', 'buy', { ware: 'rope', market: 'Town', price: '3 sp' }, 0],
    ['Wanderer', 'pay', { sp: 59, for: 'a party' }, 0],
    ['Wanderer', 'pay', { sp: 60, for: 'a party' }, 1],
  ])('a %s who does %s with %j earns %i', (code, line, answers, xp) => {
    const scene = new TestTable({ a: { code, sp: 60 } }).do(`a ${line}`, [], answers)
    expect(scene.do('code-xp').sheet('a').spareXp).toBe(xp)
  })
})

describe('Stories', () => {
  test('a Surname with 5 points leaves 3, and 3 at home, and earns 10 XP', () => {
    const scene = new TestTable({ a: {} })
    scene.do('a story-point', [], { kind: 'Surname', story: 'Stannow' })
    expect(scene.sheet('a')).toMatchObject({ storyPoints: 3, spareXp: 10, home: { points: 3 } })
    scene
      .pass(1)
      .do('a story-point', [], { kind: 'Second Language', story: 'Gnomish', 'at-home': true })
    expect(scene.sheet('a')).toMatchObject({ storyPoints: 3, spareXp: 10, home: { points: 2 } })
    scene.do('a check', [7], { attribute: 'intelligence', skill: 'survival', 'edges-a': true })
    expect(scene.log).toContain('a totals 11')
  })

  test('a Random Friend plays tonight with no Story Points, and then joins the pool', () => {
    const scene = new TestTable({ a: {} }).rolling('a story-point', [], { kind: 'Random Friend' })
    const friend = scene.table.characters('player')[1]
    expect(friend.sheet.storyPoints).toBe(0)
    scene.do('code-xp')
    expect(friend.role).toBe('reserve')
  })

  test('a Respectable Contact can be brought back to play', () => {
    const scene = new TestTable({ a: {} })
    scene.do('a story-point', [], { kind: 'Respectable Contact', name: 'Edda' })
    scene.pass(1).do('a story-point', [], { kind: 'Return Friend' })
    expect(scene.table.characters('player').map(({ name }) => name)).toEqual(['a', 'Edda'])
  })
})

describe('starting kits', () => {
  const rolled = (cast, dice) => {
    const scene = new TestTable(cast).do('roll-character', [7, ...dice])
    return { scene, sheet: scene.table.characters('player').at(-1).sheet }
  }

  test('a Thief is Fodder, with lock picks, 1D6 sp, a tabard and twice the debt', () => {
    const { sheet } = rolled({}, [2, 12, 7, 7, 7, 7, 4])
    expect(sheet).toMatchObject({ rank: 'Fodder', debt: 20_000, coins: { sp: 4 } })
    expect(sheet.gear.map(({ name }) => name)).toEqual(['dagger', 'lock picks', 'black tabard'])
  })

  test('a Brigand’s silver is buried, and a newcomer takes the highest rank', () => {
    const { scene, sheet } = rolled({ a: { rank: 'Cutter' } }, [7, 12, 2, 7, 7, 7, 9])
    expect(sheet).toMatchObject({ rank: 'Cutter', debt: 0, coins: { sp: 0 } })
    expect(scene.table.records.all(bindGoods.hoards)).toMatchObject([{ coins: { sp: 90 } }])
  })

  test('the jotter gives the next thing on a tie', () => {
    const scene = new TestTable({ a: {} }).do('a ask-jotter', [7], { wanted: 'longsword' })
    expect(scene.read('a', 'weapon')).toBe('maul')
  })
})
