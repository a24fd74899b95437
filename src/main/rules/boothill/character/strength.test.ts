import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { total } from '@shared/explained'
import { fieldNamed } from '../../core/fields'
import { scripted, tableWith } from '../../core/testing/script'
import { createCharacter } from '../creation'
import { moveStrength, stateStrength } from '../downtime/doctoring'
import { fields } from '../fields'
import { sheetSchema } from '../model/game'
import { ruleset } from '../ruleset'
import { feat, featChance, opposedFeat } from './feats'
import { loadOf } from './load'
import { baseStrength, currentStrength, defeatOf, isKnockout, rawStrength } from './strength'
import { stb, strengthTerms, whyNotStrength } from './strength'
import { rollWound } from './wounds'

function one(sheet = {}) {
  const table = tableWith(ruleset, { Jed: sheet })
  return { table, jed: table.character('Jed') }
}

const wound = (reduction) => ({ location: 'chest', severity: 'serious', damage: 7, reduction })

describe('creation', () => {
  function created(role, dice, answers = {}) {
    const table = tableWith(ruleset)
    scripted(createCharacter(table, role), dice, { name: 'Jed', ...answers })
    return table.characters(role)[0].sheet
  }

  test.each([
    ['bystander', 2, 8],
    ['bystander', 3, 9],
    ['bystander', '00+0', 20],
    ['player', 25, 14],
  ])('a %s who rolls %s has strength %i', (role, rolled, base) => {
    expect(baseStrength(created(role, [rolled, 50, 50, 50, 50, 50, 10]))).toBe(base)
  })

  test('a player’s bonus helps all but experience, and $150 buys a gun', () => {
    expect(created('player', [50, 70, 90, 91, 1, 40, 10])).toMatchObject({
      scores: { strength: 65, speed: 80, gun: 95, throwing: 91, bravery: 26 },
      gunfights: 0,
      age: 22,
      gear: [
        { name: 'single action', state: { loaded: 6 } },
        { name: 'cartridge', count: 100 },
        { name: 'ration', count: 5 },
      ],
      coins: { cents: 118_00 },
    })
  })

  test('a player character is held to 8 to 20, unless overruled', () => {
    const typed = (strength, more) => created('player', [], { method: 'hand', strength, ...more })
    expect(() => typed(7)).toThrow('from 8 to 20, not 7')
    expect(() => typed(21)).toThrow('from 8 to 20, not 21')
    expect([8, 14, 20].map((base) => typed(base).scores.strength)).toEqual([1, 51, 100])
    expect(baseStrength(typed(21, { 'odd-strength': true }))).toBe(21)
  })
})

test('STB is a tenth of current strength', () => {
  expect([9, 10, 19, 20].map((oddStrength) => stb(sheetSchema.parse({ oddStrength })))).toEqual([
    0, 1, 1, 2,
  ])
  expect(stb(sheetSchema.parse({ oddStrength: 20, bruises: 1 }))).toBe(1)
})

test.each([
  [49, 72, 'left shoulder', 'serious', 7],
  [86, 20, 'head', 'light', 5],
  [86, 41, 'head', 'mortal', 25],
  [10, '00+0', 'left leg', 'serious', 7],
])('%s and %s wound the %s: %s, for %i', (where, how, location, severity, reduction) => {
  const { table, jed } = one()
  scripted(rollWound(table, jed, jed), [where, how])
  expect(jed.sheet.wounds).toMatchObject([{ location, severity, reduction }])
  expect(jed.sheet.history).toMatchObject([{ before: 14, after: 14 - reduction }])
})

test('wounds stack past 0, though strength reads at least 1', () => {
  const sheet = sheetSchema.parse({ oddStrength: 13, wounds: [wound(8), wound(7)] })
  expect([rawStrength(sheet), currentStrength(sheet), defeatOf(sheet)]).toEqual([
    -2,
    1,
    'unconscious',
  ])
  expect(total(strengthTerms(sheet))).toBe(1)
})

test('a mortal wound defeats whatever strength is left', () => {
  const { table, jed } = one({ oddStrength: 60 })
  scripted(rollWound(table, jed, jed), [90, 90])
  expect([rawStrength(jed.sheet), defeatOf(jed.sheet)]).toEqual([35, 'dying'])
})

test('a knockout is damage that leaves nothing', () => {
  expect([4, 5, 6].map((damage) => isKnockout(5, damage))).toEqual([false, true, true])
})

test('strength rises only by healing, and never past its base', () => {
  const sheet = sheetSchema.parse({ bruises: 4 })
  const isValid = (to, isHealing) => whyNotStrength(sheet, to, isHealing) === undefined
  expect([isValid(7, false), isValid(12, false), isValid(12, true), isValid(15, true)]).toEqual([
    true,
    false,
    true,
    false,
  ])
})

test('a stated strength is checked against the wounds', () => {
  const { table, jed } = one({ bruises: 4 })
  scripted(stateStrength(table, jed), [], { stated: 10.005 })
  expect(table.events[0].text).toContain('agrees')
  expect(() => scripted(stateStrength(table, jed), [], { stated: 12 })).toThrow('Only healing')
  scripted(stateStrength(table, jed), [], { stated: 12, healing: true })
  expect(jed.sheet.history).toMatchObject([{ before: 10, after: 12 }])
})

test('strength can be moved to any value up to its base', () => {
  const hurts = fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 4 })
  fc.assert(
    fc.property(hurts, fc.nat(6), fc.integer({ min: -30, max: 14 }), (wounds, bruises, to) => {
      const sheet = sheetSchema.parse({ bruises, wounds: wounds.map(wound) })
      moveStrength(sheet, to)
      expect(rawStrength(sheetSchema.parse(sheet))).toBe(to)
    }),
  )
})

test('the history is shown newest first, down to its opening', () => {
  const { table, jed } = one()
  scripted(rollWound(table, jed, jed), [5, 5])
  scripted(rollWound(table, jed, jed), [90, 5])
  const { blocks } = ruleset.views
    .sheet(table, jed)
    .find(({ title }) => title === 'Strength history')
  expect(blocks.find(({ kind }) => kind === 'table').rows.map((row) => row.slice(1))).toEqual([
    ['Light head wound', '11', '6'],
    ['Light left leg wound', '14', '11'],
    ['Opening strength', '', '14'],
  ])
})

test('strength sets loads and feats', () => {
  const { table, jed } = one({ gear: 'anvil 71 lb' })
  expect(loadOf(table, jed.sheet)).toEqual({ pounds: 71, free: 70, greatest: 140, burden: 'laden' })
  scripted(feat(table, jed), [50], { difficulty: 'hard' })
  scripted(feat(table, jed), [51], { difficulty: 'hard' })
  expect(table.events.map(({ tone }) => tone)).toEqual(['good', 'bad'])
  expect(total(featChance(table, one({ oddStrength: 20 }).jed, 'easy'))).toBe(95)
})

test('an opposed feat goes to whoever is further under their chance', () => {
  const table = tableWith(ruleset, { Jed: {}, Ox: { oddStrength: 18 } })
  for (const dice of [
    [30, 49],
    [30, 50],
  ])
    scripted(opposedFeat(table, ...table.characters('player')), dice)
  expect(table.events.map(({ text }) => text.split(': ')[1])).toEqual([
    'Ox wins.',
    'neither gives way.',
  ])
})

describe('fields', () => {
  const write = ({ table, jed }, name, value) =>
    fieldNamed(fields(table), name).write(jed, value, table)

  test('a ready-made foe keeps the numbers that were typed', () => {
    const table = one()
    write(table, 'Weapon', 'Double-Action, gatling')
    write(table, 'Str', 16)
    write(table, 'First shot', 28)
    write(table, 'Hit', 77)
    expect(ruleset.views.stats(table.table, table.jed)).toMatchObject({
      strength: 16,
      firstShot: 28,
      hit: 77,
    })
    expect(table.jed.sheet.history).toEqual([])
  })

  test('wounds and gear are read from plain words', () => {
    const table = one()
    write(table, 'Wounds', 'Serious left leg healed 2; head light, mortal chest 12 spared')
    write(table, 'Gear', 'saddle, strongbox (60 lbs), hat')
    expect(fieldNamed(fields(table.table), 'Wounds').read(table.jed)).toBe(
      'serious left leg 7 healed 2, light head 5, mortal chest 12 spared',
    )
    expect(loadOf(table.table, table.jed.sheet).pounds).toBe(100)
    expect(() => write(table, 'Wounds', 'light tail')).toThrow('“tail” is not a place')
  })
})
