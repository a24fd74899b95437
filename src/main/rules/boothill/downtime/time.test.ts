import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  SECONDS_A_MINUTE as MINUTE,
  SECONDS_A_WEEK as WEEK,
  SECONDS_AN_HOUR as HOUR,
} from '../../core/calendar/calendar'
import { scripted, tableWith } from '../../core/testing/script'
import { readBirthday } from '../character/sheet-text'
import { baseStrength, defeatOf, rawStrength, unhealed } from '../character/strength'
import { hampers, rollWound, takeBruises } from '../character/wounds'
import { ruleset } from '../ruleset'
import { timePasses, timePassesAway } from './time'

const YEAR = 366 * 24 * HOUR

const calendar = {
  label: String,
  dateOf(day) {
    const date = new Date(Date.UTC(1876, 0, 1 + day))
    const month =
      ['January', 'February', 'March'][date.getUTCMonth()] ?? `Month ${date.getUTCMonth()}`
    return { year: date.getUTCFullYear(), month, day: date.getUTCDate(), weekday: null }
  },
}

function abed(sheet) {
  const table = Object.assign(tableWith(ruleset, { Jed: sheet }), { calendar })
  const jed = table.character('Jed')
  function pass(seconds, { isResting = true, answers = {} } = {}) {
    const span = {
      from: table.now,
      to: table.now + seconds,
      isResting,
      isCaredFor: false,
      nightsSlept: 0,
    }
    scripted(timePasses(table, jed, span), [], answers)
    table.now += seconds
  }
  return { table, jed, sheet: jed.sheet, pass }
}

const wound = (reduction, at = 0) => ({
  location: 'left leg',
  severity: 'serious',
  damage: 7,
  reduction,
  at,
})

test('each wound heals 1 a week, and stops hampering past half', () => {
  const { sheet, pass } = abed({ wounds: [wound(7), wound(4)] })
  const state = () => sheet.wounds.map((each) => [unhealed(each), hampers(each)])
  pass(2 * WEEK, { isResting: false })
  expect(state()).toEqual([
    [5, true],
    [2, true],
  ])
  pass(2 * WEEK)
  expect(state()).toEqual([[3, false]])
})

test('wounds heal while someone is away', () => {
  const { table, jed, sheet } = abed({ wounds: [wound(7), wound(2)] })
  timePassesAway(table, jed, { from: 0, to: 3 * WEEK })
  expect(sheet.wounds.map(unhealed)).toEqual([4])
})

test('a wound taken at dusk has healed a point by dawn on the same day of the next week', () => {
  const { sheet, pass } = abed({ wounds: [wound(7, 18 * HOUR)] })
  pass(WEEK - 1)
  expect(unhealed(sheet.wounds[0])).toBe(7)
  pass(6 * HOUR)
  expect(unhealed(sheet.wounds[0])).toBe(6)
})

test('brawl damage heals 1 for each hour of rest, and part hours carry over', () => {
  const { sheet, pass } = abed({ bruises: 5 })
  pass(600 * MINUTE, { isResting: false })
  pass(150 * MINUTE)
  expect(sheet.bruises).toBe(3)
  pass(30 * MINUTE)
  expect(sheet.bruises).toBe(2)
})

test('time heals the same however it is cut up', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 2 * WEEK }), { maxLength: 6 }), (spans) => {
      const hurt = { bruises: 9, wounds: [wound(7), wound(3, -500)] }
      const [whole, cut] = [abed(hurt), abed(hurt)]
      whole.pass(spans.reduce((sum, span) => sum + span, 0))
      for (const span of spans) cut.pass(span)
      expect(rawStrength(cut.sheet)).toBe(rawStrength(whole.sheet))
    }),
  )
})

test('someone knocked out wakes once they have strength again', () => {
  const { table, jed, sheet, pass } = abed({})
  takeBruises(table, jed, 15, { news: 'A mule kicks', reason: 'Mule' })
  pass(60 * MINUTE)
  expect(defeatOf(sheet)).toBe('unconscious')
  pass(60 * MINUTE)
  expect(defeatOf(sheet)).toBeUndefined()
})

test('a spared mortal wound heals like any other', () => {
  const { table, jed, sheet, pass } = abed({})
  scripted(rollWound(table, jed, jed), [75, 99])
  pass(7 * WEEK, { answers: { spared: true } })
  expect([rawStrength(sheet), defeatOf(sheet)]).toEqual([1, undefined])
})

test.each([
  [58, 23, 62, 15],
  [62, 34, 58, 14],
])('a score of %i at %i is %i three years on', (strength, age, score, base) => {
  const { sheet, pass } = abed({ scores: { strength }, age })
  pass(3 * YEAR)
  expect([sheet.age, sheet.scores.strength, baseStrength(sheet)]).toEqual([age + 3, score, base])
  expect(sheet.history).toMatchObject([{ reason: 'A year older', after: base }])
})

test('a leap-day birthday comes every year', () => {
  const { table, sheet, pass } = abed({ age: 30 })
  sheet.birthday = readBirthday('29th of feb', table)
  pass(4 * YEAR)
  expect(sheet.age).toBe(34)
  expect(() => readBirthday('February 30', table)).toThrow('not a day of this calendar')
})
