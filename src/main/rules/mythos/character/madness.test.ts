import { expect, test } from 'vitest'
import { replay } from '../../core/replay'
import { scripted, tableWith } from '../../core/testing/script'
import { ruleset } from '../ruleset'
import { createInvestigator } from './creation'
import { breakdown } from './madness'
import { endScene } from './recovery'
import { beginNight, endNight } from './sanity'
import { advanced, newSkill } from './skills'
import { stabilityChecks } from './stability'

function alone(sheet, others = {}) {
  const table = tableWith(ruleset, { Ada: sheet, ...others })
  const ada = table.character('Ada')
  const check = (dice, answers) => scripted(stabilityChecks(table, [ada]), dice, answers)
  const lastRoll = () => table.events.findLast(({ kind }) => kind === 'roll').text
  return { table, ada, check, lastRoll }
}

test('a horror adds Madness first, and each check leaves more Instability', () => {
  const { ada, check, lastRoll } = alone({ madness: 8 })
  check(['5+6'], { horror: 2 })
  expect(lastRoll()).toContain('11 against CR 10, a success of degree 1')
  expect(ada.sheet).toMatchObject({ madness: 10, instability: -2 })

  check(['5+6'], { horror: 2, impulse: 'drain the flask' })
  expect(lastRoll()).toBe(
    'Ada gives in to the impulse to drain the flask. Stability check: 9 against CR 12, a failure of degree 2. Instability −3.',
  )
  expect(ada.sheet).toMatchObject({ madness: 14, instability: -3 })
})

test('the meter stops at 20, which no unaided roll can beat', () => {
  const { ada, check, lastRoll } = alone({ madness: 19 })
  check(['10+10'], { horror: 5 })
  expect(lastRoll()).toContain('20 against CR 20, a failure of degree 1')
  expect(ada.sheet).toMatchObject({ madness: 20, instability: -2 })
})

test('a horror counts only at first sight in a scene', () => {
  const { table, ada, check } = alone({}, { Ghoul: { role: 'foe', horror: 2 } })
  check([20], { sight: 'Ghoul' })
  check([20], { sight: 'Ghoul' })
  expect(ada.sheet.madness).toBe(2)
  scripted(endScene(table), [], { calm: true })
  expect(ada.sheet.instability).toBe(0)
  check([20], { sight: 'Ghoul' })
  expect(ada.sheet.madness).toBe(4)
})

test('1 Sanity passes a check unrolled, but still shakes them', () => {
  const { ada, check } = alone({ madness: 19, sanity: 1, instability: -6 })
  check([], { paying: ['Ada'] })
  expect(ada.sheet).toMatchObject({ madness: 19, sanity: 0, instability: -6 })
})

test('the whole group’s dice are asked for at once', () => {
  const table = tableWith(ruleset, { Ada: {}, Ben: {}, Cy: {} })
  const { steps } = replay(stabilityChecks(table, table.characters('player')), {})
  const rolls = steps.filter(({ question }) => question?.kind === 'roll')
  expect(rolls.map(({ question }) => question.row)).toEqual(['Ada', 'Ben', 'Cy'])
})

test('a psychosis raises a floor that victory cannot pass, until only retirement is left', () => {
  const { table, ada } = alone({ madness: 20, madnessFloor: 12 })
  scripted(breakdown(table, ada))
  scripted(endScene(table), [], { victory: true })
  expect(ada.sheet).toMatchObject({ madness: 15, madnessFloor: 15, stories: ['Night terrors'] })
  scripted(breakdown(table, ada))
  expect(ada.sheet.fate).toBe('retired')
})

test('Sanity is dealt each night, and what is not spent is lost', () => {
  const { table, ada } = alone({ damage: 20, sanity: 9 })
  scripted(beginNight(table))
  expect(ada.sheet.sanity).toBe(4)
  ada.sheet.sanity = 5
  scripted(endNight(table))
  expect(ada.sheet).toMatchObject({ damage: 18, sanity: 0 })
  expect(table.events.at(-1).text).toBe('Ada heals 2 Damage and lets 1 Sanity go unspent.')
})

test('4 Sanity buy half a step', () => {
  const { table, ada } = alone({ sanity: 4, skills: [{ name: 'Occult', value: 3, halfSteps: 5 }] })
  scripted(endNight(table))
  expect(ada.sheet.skills).toEqual([{ name: 'Occult', value: 4, halfSteps: 0 }])
})

test('a Skill takes as many steps to raise as its value', () => {
  const values = [5, 6, 14, 49, 50, 60].map(
    (halfSteps) => advanced(newSkill('Occult'), halfSteps).value,
  )
  expect(values).toEqual([3, 4, 5, 7, 8, 8])
})

test('a new Investigator has six Skills and 25 half-steps', () => {
  const table = tableWith(ruleset)
  const answers = { name: 'Ada', archetype: 'Professor', skills: 'stealth, Locks, Bee-keeping' }
  scripted(createInvestigator(table), [], answers)
  const { skills } = table.characters('player')[0].sheet
  expect(skills.map(({ name, value }) => `${name} ${value}`).join()).toBe(
    'Research 5,Languages 4,Occult 3,Stealth 3,Locks 3,Bee-keeping 3',
  )
  const create = (more) => () => scripted(createInvestigator(table), [], { ...answers, ...more })
  expect(create({ 'steps-Locks': 1 })).toThrow('1 half-step too many')
  expect(create({ 'steps-Research': 24 })).toThrow('No Skill starts above +5')
})
