import { describe, expect, test } from 'vitest'
import { openThreads } from '../../core/threads'
import { TestTable } from '../testing'
import { fineOwed } from './fines'

const threadsOf = (scene) => openThreads(scene.table.records)
const ranks = (scene) => scene.table.characters('player').map(({ sheet }) => sheet.rank)

describe('missions', () => {
  const troupe = () => new TestTable({ a: { rank: 'Fodder', debt: 100 }, b: { rank: 'Hunter' } })

  test('a Hunter’s 3, 2 and 1 are a convict to escort, with a chronicler, for 3 sp each', () => {
    const scene = troupe().do('roll-mission', [3, 2, 1])
    expect(threadsOf(scene)).toMatchObject([
      {
        title: 'Escort a convict to court',
        text: expect.stringMatching(/3 sp each.*\[\[b]].*chronicler/s),
      },
    ])
    scene.do('end-mission')
    expect([scene.read('a', 'sp'), scene.read('b', 'sp')]).toEqual([3, 3])
    expect([ranks(scene), threadsOf(scene)]).toEqual([['Digger', 'Hunter'], []])
  })

  test('a 5 is two more, in which another 5 is a chronicler and a 6 is a disease', () => {
    const scene = troupe().do('roll-mission', [1, 1, 4, 4, 5, 9])
    expect(threadsOf(scene)[0].text).toMatch(/chronicler.*b has Spychoke/s)
    expect(scene.sheet('b').effects).toMatchObject([{ name: 'Spychoke' }])
  })

  test('a trader’s errand comes as well as the real orders', () => {
    const scene = troupe().do('roll-mission', [5, 1, 1, 5, 1, 6, 1])
    expect(threadsOf(scene).map(({ title }) => title)).toEqual([
      'Guard a caravan, for 20 sp',
      'Chop wood',
    ])
  })

  test('among equals the leader rises, but never a Digger in debt; and dawdling costs', () => {
    const diggers = (debt) =>
      new TestTable({ a: { rank: 'Digger' }, b: { rank: 'Digger', deceit: 1, debt } })
    const ended = (debt, ending) =>
      diggers(debt).do('roll-mission', [1, 1, 1]).do('end-mission', [], { ending })
    expect(ranks(ended(0, 'done'))).toEqual(['Digger', 'Hunter'])
    expect(ranks(ended(5, 'well'))).toEqual(['Hunter', 'Digger'])
    expect(ended(5, 'failed').read('b', 'debt')).toBe(15)
  })
})

test.each([
  ['Oaf', 5, 95],
  ['Thief', 2.5, 92.5],
])('of a body sold for 10 sp, a %s keeps %d and owes %d', (concept, kept, debt) => {
  const scene = new TestTable({ a: { concept, rank: 'Fodder', debt: 100 } })
  const { coins } = scene.do('a sell-beast', [], { beast: 'Bear', price: '10 sp' }).sheet('a')
  expect([coins.sp + coins.cp / 100, scene.read('a', 'debt'), ...ranks(scene)]).toEqual([
    kept,
    debt,
    'Digger',
  ])
})

test('a Digger who clears the debt is a Hunter', () => {
  const scene = new TestTable({ a: { rank: 'Digger', debt: 8, sp: 10 } }).do('a pay-debt')
  expect([scene.read('a', 'sp'), ...ranks(scene)]).toEqual([2, 'Hunter'])
})

describe('the Pit of Justice', () => {
  const charge = { theirs: 1, for: ['Good evidence'], against: ['Of the Temple of Justice'] }
  const tried = (dice, answers = {}) =>
    new TestTable({ a: { charisma: 2, rank: 'Cutter', sp: 30 } }).do('trial', dice, {
      ...charge,
      ...answers,
    })

  test('+2 with good evidence, accused by a keeper with +1, is 2D6+3 against 12', () => {
    expect(tried([9, 6]).table.events[0].detail).toContain('12 against TN 12')
    expect(tried([9, 6]).log).toContain('A mistrial. All go free.')
  })

  test('whoever loses is punished, unless they accused from high in a guild', () => {
    expect(ranks(tried([8, 4]))).toEqual(['Hunter'])
    expect(tried([10, 6]).log).toContain('The accuser is to be hanged.')
    expect(tried([10], { guild: true }).log).toContain('too well placed')
    expect(tried([], { bribe: '30' }).log).toContain('is dropped')
  })

  test('a fine grows by a tenth a day, and its clock runs to the jailing', () => {
    const scene = tried([8, 1, '5+5+6'])
    expect(threadsOf(scene)[0].clock.secondsAStep).toBe(6 * 86_400)
    expect(fineOwed(scene.pass(8).table, scene.table.character('a'))).toBe(181_500)
    expect(threadsOf(scene.set('a', { sp: 2000 }).do('a pay-fine'))).toEqual([])
    expect(scene.read('a', 'sp')).toBe(185)
  })
})
