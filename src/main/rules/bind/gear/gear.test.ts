import { expect, test } from 'vitest'
import { plainDays } from '../../core/calendar/calendar'
import { countOf } from '../../core/items/stacks'
import { creatures } from '../bestiary/creatures'
import { ruleset } from '../ruleset'
import { TestTable } from '../testing'
import { askingPrice } from './market'

test('every creature survives being written out as fields and read back', () => {
  for (const { name } of creatures()) {
    const scene = new TestTable({
      it: { like: name, role: 'template' },
      copy: { role: 'template' },
    })
    const values = (id) =>
      Object.fromEntries(ruleset.fields(scene.table).map(({ key }) => [key, scene.read(id, key)]))
    scene.set('copy', values('it'))
    expect([values('copy'), scene.stats('copy')], name).toEqual([values('it'), scene.stats('it')])
  }
})

test('an improvised foe has the Att and HP that it is given', () => {
  expect(new TestTable({ it: { role: 'template', att: 9, hp: 4 } }).stats('it')).toMatchObject({
    att: 9,
    hp: 4,
    maxHp: 4,
  })
})

test('giving moves the Weight, and says what it did to both', () => {
  const scene = new TestTable({ a: { rations: 6 }, b: { ep: 4 } }).do('a give', [], {
    count: 2,
    target: 'b',
  })
  expect(scene.log).toBe('a gives b: 2 rations. a has no penalty now. b is now at −1.')
})

test('buying takes change, and a donkey joins the troupe', () => {
  const scene = new TestTable({ a: { gp: 1 } })
    .do('a buy', [], { ware: 'torch', count: 3 })
    .do('a buy', [], { ware: 'donkey' })
  expect(scene.sheet('a').coins).toEqual({ gp: 0, sp: 5, cp: 67 })
  expect(scene.table.characters('companion')).toMatchObject([{ name: 'Donkey' }])
  expect(() => scene.do('a buy', [], { ware: 'horse' })).toThrow(
    'That is 20 sp, and a has 5 sp, 67 cp.',
  )
})

test('sellers mark prices up', () => {
  expect([
    askingPrice(24, { shift: 1 }),
    askingPrice(11, { isCopperInSables: true, shift: -1 }),
  ]).toEqual([25, 15])
})

test.each([
  ['Sables', 10, 10],
  ['Yonders', 12, 10],
  ['Sylfs', 12, 0],
])('in %s, a harvest of %i gives %i rations of bear', (month, dice, rations) => {
  const scene = new TestTable({ pc: { cultivation: 1 }, bear: { like: 'Bear', hp: 0 } })
  const calendar = { ...plainDays, dateOf: (day) => ({ ...plainDays.dateOf(day), month }) }
  Object.assign(scene.table, { calendar })
  scene.do('harvest', rations > 0 ? [dice, 3] : [dice])
  expect(countOf(scene.ground, 'ration')).toBe(rations)
})
