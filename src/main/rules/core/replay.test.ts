import { expect, test } from 'vitest'
import { choose, confirm, objection, roll, rollTogether } from './ask'
import { chancesOf } from './chances'
import { replay } from './replay'

function swing(answers = {}, options = {}) {
  const told: string[] = []
  function* procedure() {
    const isHigh = yield* confirm({ key: 'high', label: 'High ground', fallback: false })
    const terms = [{ source: 'High ground', value: isHigh ? 1 : 0 }]
    const attack = yield* roll({ key: 'attack', label: 'Attack', dice: '2D6', terms })
    if (attack.total <= 7) return void told.push('miss')
    const damage = yield* roll({ key: 'damage', label: 'Damage', dice: '1D6', gm: true })
    told.push(`hit for ${damage.total}`)
  }
  return { ...replay(procedure(), answers, options), told }
}

test('a procedure stops at the first question that has no answer and no fallback', () => {
  expect(swing().waitingFor?.key).toBe('attack:2D6')
  expect(swing({ 'attack:2D6': '9' }).waitingFor?.key).toBe('damage:1D6')
})

test('toggling a modifier keeps the dice', () => {
  const dice = { 'attack:2D6': '7', 'damage:1D6': '4' }
  expect(swing(dice).told).toEqual(['miss'])
  expect(swing({ ...dice, high: true }).told).toEqual(['hit for 4'])
})

test('several rolls can go on one line', () => {
  expect(swing({ 'attack:2D6': '4+5 3' }).told).toEqual(['hit for 3'])
  expect(swing({ dice: '9 2' }).told).toEqual(['hit for 2'])
})

test('dice with no roll to go to hold the action up', () => {
  expect(swing({ 'attack:2D6': '9 3 2' }).waitingFor?.problem).toBe('“2” has no roll to go to.')
})

test('dice that the app throws become answers, so that a replay throws none', () => {
  const first = swing({ 'attack:2D6': '9' }, { diceFor: () => '5' })
  expect(first.answers).toEqual({ 'attack:2D6': '9', 'damage:1D6': '5' })
  expect(swing(first.answers, { diceFor: () => '1' }).told).toEqual(['hit for 5'])
})

test('rolls asked together are all shown, whichever are answered', () => {
  function* group() {
    yield* rollTogether(['Ada', 'Ben'].map((label) => ({ key: 'check', label, dice: '2d10' })))
  }
  const { steps, waitingFor } = replay(group(), { 'check:2d10#2': '11' })
  expect(steps).toMatchObject([{ key: 'check:2d10' }, { reply: { total: 11 } }])
  expect(waitingFor?.key).toBe('check:2d10')
})

test('an objection waits for Overrule, which is logged', () => {
  const events: object[] = []
  const run = (answers = {}) =>
    replay(objection({ log: (event) => events.push(event) }, 'far', 'Too far.'), answers)
  expect(run().waitingFor?.key).toBe('far')
  expect(run({ far: true }).waitingFor).toBeUndefined()
  expect(events).toMatchObject([{ text: 'Overruled: Too far.' }])
})

test('an answer that is not on offer is a problem, not a guess', () => {
  function* pace() {
    yield* choose({
      key: 'pace',
      label: 'Pace',
      options: [{ value: 'easy', label: 'Easy' }],
      fallback: 'easy',
    })
  }
  expect(replay(pace(), { pace: 'flying' }).waitingFor?.problem).toMatch(/Pace/)
})

test('a roll’s bands give its exact chances', () => {
  const chances = chancesOf({
    kind: 'roll',
    key: 'check',
    label: 'Check',
    dice: '2D6',
    terms: [{ source: 'Skill', value: 1 }],
    bands: [
      { label: 'Danger', tone: 'bad', upTo: 6 },
      { label: 'Tie', tone: 'warn', upTo: 7 },
      { label: 'Prize', tone: 'good' },
    ],
  })
  expect(chances.map(({ chance }) => Math.round(chance * 36))).toEqual([10, 5, 21])
})
