import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { replay } from '../../core/replay'
import { scripted, tableWith } from '../../core/testing/script'
import { ruleset } from '../ruleset'
import { challenge, contest } from './contest'
import { readModifiers } from './offers'
import { chancesToWin, chanceToBeat, outcomeOf } from './roll'

const skills = (values) => Object.entries(values).map(([name, value]) => ({ name, value }))

function challenged(sheet, dice, answers) {
  const table = tableWith(ruleset, { Ada: sheet })
  scripted(challenge(table, table.character('Ada')), [dice], answers)
  return { table, text: table.events.at(-1).text }
}

describe('a Challenge', () => {
  test.each([
    [13, 3, '5+5', '13 against CR 13, a failure of degree 1'],
    [13, 3, '5+6', '14 against CR 13, a success of degree 1'],
    [9, 0, '7+7', '14 against CR 9, a success of degree 3'],
    [22, 0, '10+10', '20 against CR 22, a failure of degree 2'],
    [7, 8, '10+10', '28 against CR 7, a success of degree 5'],
  ])('at CR %i with +%i and %s is %s', (cr, skill, dice, verdict) => {
    expect(challenged({ skills: skills({ Occult: skill }) }, dice, { cr }).text).toContain(verdict)
  })

  const versatile = { skills: skills({ Occult: 3, Research: 5 }) }
  const circumstances = ['Haste', 'Darkness']

  test('takes one positive and one negative, however many are on offer', () => {
    const { text } = challenged(versatile, '6+6', { circumstances, positive: 'Occult +3' })
    expect(text).toContain('11 against CR 13, a failure of degree 2')
  })

  test('a flashlight cancels darkness, so the next worst penalty is taken', () => {
    const { text } = challenged({ ...versatile, gear: 'flashlight' }, '6+6', {
      circumstances,
    })
    expect(text).toContain('15 against CR 13, a success of degree 1')
  })

  test.each([
    ['flashlight', [], 12],
    ['flashlight', ['Dim light'], 12],
    ['candle', ['Darkness'], 10],
  ])('a %s with %j is never a bonus', (light, circumstances, total) => {
    expect(challenged({ gear: light }, 12, { circumstances }).text).toContain(`${total} against`)
  })

  test('a Story counts only when chosen, and negotiated modifiers join the rest', () => {
    const sheet = { stories: ['Haunted'] }
    expect(challenged(sheet, 10, {}).text).toContain('10 against')
    const answers = { negative: 'Haunted −2', negotiated: 'crowbar +1, rain -3' }
    expect(challenged(sheet, 10, answers).text).toContain('9 against')
  })

  test('Sanity shifts a modifier in use', () => {
    const { table, text } = challenged({ skills: skills({ Occult: 3 }), sanity: 4 }, '5+5', {
      sanity: 1,
    })
    expect(text).toContain('14 against CR 13, a success of degree 1')
    expect(table.character('Ada').sheet.sanity).toBe(3)
  })

  test.each([
    ['Decisive', 'Modest', 17],
    ['Serious', 'Serious', 13],
    ['Modest', 'Decisive', 13],
  ])('a %s gain for a %s risk makes CR 13 into %i', (gain, risk, cr) => {
    expect(challenged({}, 10, { gain, risk }).text).toContain(`10 against CR ${cr}`)
  })

  test('the log keeps both Stakes with the outcome', () => {
    const { text } = challenged({}, 4, { win: 'The door opens', lose: 'The dog wakes' })
    expect(text).toContain('Outcome: The dog wakes. Missed: The door opens.')
  })

  test('Stakes shown to the players are rolled for later, just as they were agreed', () => {
    const table = tableWith(ruleset, { Ada: { ...versatile, sanity: 2 } })
    const ada = table.character('Ada')
    const agreed = { win: 'The seal holds', gain: 'Serious', positive: 'Occult +3', sanity: 1 }
    scripted(challenge(table, ada), [], { ...agreed, show: true })
    expect(JSON.stringify(ruleset.views.publicPanels(table))).toContain('The seal holds')
    expect(ada.sheet.sanity).toBe(2)

    replay(challenge(table, ada), { ...table.memory.shown.call.answers, dice: '12' })
    expect(table.memory.shown.outcome.text).toBe('16 against CR 15, a success of degree 1')
    expect(ada.sheet.sanity).toBe(1)
  })
})

describe('a Contest', () => {
  test('in which both roll is shown with each side’s chance, and then how it came out', () => {
    const table = tableWith(ruleset, {
      Ada: { skills: skills({ Occult: 3 }), sanity: 2 },
      Walt: {},
    })
    const [ada, walt] = [table.character('Ada'), table.character('Walt')]
    const agreed = { win: 'She keeps the book', 'positive-Ada': 'Occult +3', 'sanity-Ada': 1 }
    scripted(contest(table, ada, walt), [], { ...agreed, show: true })
    const shown = () => JSON.stringify(ruleset.views.publicPanels(table))
    expect(shown()).toMatch(/Ada wins.*Walt wins.*She keeps the book.*Occult \+3, Sanity \+1/)
    expect(ada.sheet.sanity).toBe(2)

    replay(contest(table, ada, walt), { ...table.memory.shown.call.answers, dice: '10 12' })
    expect(shown()).toContain('Ada makes 14 and Walt makes 12. Ada wins, by degree 1.')
    expect(ada.sheet.sanity).toBe(1)
  })

  test.each([null, 14])('has the chances that counting every throw gives, at CR %s', (cr) => {
    const throws = Array.from({ length: 100 }, (_, n) => 2 + (n % 10) + Math.floor(n / 10))
    const wins = (bonus, rival) =>
      throws
        .filter((own) => own + bonus > (cr ?? -Infinity))
        .flatMap((own) => throws.filter((other) => own + bonus > other + rival)).length / 10_000
    expect(chancesToWin([3, -2], cr)).toEqual([
      expect.closeTo(wins(3, -2), 9),
      expect.closeTo(wins(-2, 3), 9),
    ])
  })

  function contested(cast, dice, answers = {}) {
    const table = tableWith(ruleset, cast)
    const [actor, target] = Object.keys(cast).map((id) => table.character(id))
    scripted(contest(table, actor, target), dice, answers)
    return table.events.at(-1).text
  }

  test('against an Enemy is the player’s one roll, whoever starts it', () => {
    const text = contested({ Cultist: { role: 'foe', cr: 12 }, Ada: {} }, [13])
    expect(text).toBe('Ada contests Cultist: 13 against CR 12, a success of degree 1.')
  })

  test.each([
    [[14, 12], {}, 'Ada wins, by degree 1'],
    [[14, 14], {}, 'stalemate'],
    [[14, 12], { rated: true, cr: 14 }, 'Nobody succeeds'],
    [
      [14, 12, 19],
      { others: ['Cy'] },
      'Cy makes 19, Ada makes 14 and Ben makes 12. Cy wins, by degree 3',
    ],
  ])('between Investigators rolling %j with %j: %s', (dice, answers, result) => {
    expect(contested({ Ada: {}, Ben: {}, Cy: {} }, dice, answers)).toContain(result)
  })

  test('an important actor rolls too, at their CR less 11', () => {
    const leader = { role: 'foe', cr: 16, isImportant: true }
    expect(contested({ Ada: {}, Leader: leader }, [14, 10])).toContain(
      'Leader makes 15 and Ada makes 14',
    )
    expect(contested({ Dog: { role: 'foe', cr: 11 }, Leader: leader }, [10])).toContain(
      '15 against CR 11',
    )
  })

  test('between two ordinary Enemies is the Moderator’s to decide', () => {
    expect(
      contested({ Dog: { role: 'foe' }, Rat: { role: 'foe' } }, [], { winner: 'Rat' }),
    ).toContain('Rat wins')
  })
})

test('a check gets harder as the gauge fills', () => {
  const chances = [0, 1, 2, 10, 19, 20].map((gauge) => Math.round(chanceToBeat(gauge, 0) * 100))
  expect(chances).toEqual([100, 100, 99, 55, 1, 0])
})

test('the odds are those of the hundred ways that two dice fall', () => {
  const sums = Array.from({ length: 100 }, (_, way) => (way % 10) + Math.floor(way / 10) + 2)
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 30 }), fc.integer({ min: -6, max: 8 }), (cr, bonus) => {
      const wins = sums.filter((sum) => outcomeOf(sum + bonus, cr).isSuccess).length
      expect(chanceToBeat(cr, bonus)).toBeCloseTo(wins / 100)
    }),
  )
})

test('modifiers are read however they are written, or refused by name', () => {
  expect(readModifiers('rain −3; Crowbar: +2, fog (-1), Occult', 3)).toEqual(
    skills({ Rain: -3, Crowbar: 2, Fog: -1, Occult: 3 }),
  )
  expect(() => readModifiers('rain')).toThrow('“rain” needs')
  expect(() => readModifiers('Occult 250', 3)).toThrow('“Occult 250” needs')
  expect(() => readModifiers('Occult 2.5', 3)).toThrow('“Occult 2.5” needs')
})
