import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeDice } from './describe'
import { throwDice, throwing } from './evaluate'
import { parseDice } from './parse'
import { seeded } from './random'
import { diceWords, readDice } from './typed'

const read = (dice: string, typed: string, options = {}) =>
  readDice(parseDice(dice), typed, options).result

describe('the dice language', () => {
  test.each([
    ['2d6+3', '3,4', 10],
    ['1D20', '17', 17],
    ['d20', '5', 5],
    ['2d6 − 1', '3,4', 6],
    ['-1d4', '3', -3],
    ['(1d4+1)*2', '3', 8],
    ['1d6 × 20', '4', 80],
    ['2+3*1d4', '2', 8],
    ['1d8/2', '7', 3.5],
    ['floor(1d8/2)', '7', 3],
    ['ceil(1d8/2)', '7', 4],
    ['4d6d1', '1,5,3,6', 14],
    ['4d6k3', '1,5,3,6', 14],
    ['4d6dh1', '1,5,3,6', 9],
    ['4d8kh3dl1', '1,3,5,8', 13],
    ['5d6dh1dl1', '1,2,3,5,6', 10],
    ['{1d4, 1d6, 1d8}kh2kl1', '1,5,7', 5],
    ['1d10x10', '3', 30],
    ['1d6x6', '6', 36],
    ['2d6 X 100', '3,4', 700],
    ['(1d4+1)x2+1', '3', 9],
    ['1d6x1d4', '5,2', 10],
    ['1d6x>4', '5,4', 9],
    ['1d6!5', '5,4', 9],
    ['2d20kh', '4,18', 18],
    ['2d20kl1', '4,18', 4],
    ['4dF', '-1,0,1,1', 1],
    ['{1d6, 1d8+1}kh1', '5,3', 5],
    ['1d8[fire] + 1d6 [cold]', '8,2', 10],
    ['2d6!', '6,6,1,2', 15],
    ['2d6x', '6,1,2', 9],
    ['1d6xo', '6,6', 12],
    ['2d6!kh1', '6,5,2', 6],
    ['2d6!!kh1', '6,5,2', 11],
    ['1d6!p', '6,6,3', 13],
    ['1d6!>4', '5,4', 9],
    ['1d6r1', '1,1,4', 4],
    ['1d6rr<3', '2,1,3', 3],
    ['1d6ro1', '1,1', 1],
    ['5d10>=8', '8,7,10,1,9', 3],
    ['5d10cs>8', '8,7,10,1,9', 2],
    ['3d6min2', '1,1,5', 9],
    ['3d10max8', '10,9,5', 21],
  ])('%s showing %s is %d', (dice, faces, result) => {
    expect(read(dice, faces)).toBe(result)
  })

  test('no dice at all come to nothing', () => {
    expect(throwDice(parseDice('0d6+2'), throwing(seeded(1)))).toEqual({ result: 2, faces: [] })
  })

  test.each([
    ['2d6+', 5, 'it ends there'],
    ['2d6 fire', 5, 'found “f”'],
    ['2d', 3, 'the number of sides'],
    ['(2d6', 5, '“)”'],
    ['2d6 3', 5, 'found “3”'],
    ['1d0', 3, 'sides'],
    ['1000d6', 1, 'most dice'],
    ['1d1!', 1, 'for ever'],
    ['1d6r<7', 1, 'for ever'],
    ['2d6!10', 5, 'no face would explode'],
    ['4d6r1r2', 6, 'already'],
    ['', 1, 'it ends there'],
  ])('“%s” is refused at position %d', (dice, position, cause) => {
    expect(() => parseDice(dice)).toThrow(`at position ${position}:`)
    expect(() => parseDice(dice)).toThrow(cause)
  })

  test('what dialects disagree on is echoed in words', () => {
    expect(describeDice(parseDice('5d10r1>7'))).toBe(
      '5d10 (rerolling 1 until clear, counting each 8 or more)',
    )
    expect(describeDice(parseDice('(1d4+1)*2-(3-1)'))).toBe('(1d4 + 1) × 2 − (3 − 1)')
  })

  test('faces that the app throws read back as the same result', () => {
    const dice = fc.constantFrom('3d6!kh2+1', '2d10r1*2', '4dF', '{2d4,1d8}kl1', 'd%', '2d6!p')
    fc.assert(
      fc.property(dice, fc.integer(), (text, seed) => {
        const { result, faces } = throwDice(parseDice(text), throwing(seeded(seed)))
        expect(read(text, faces.join('+'))).toBe(result)
      }),
    )
  })
})

describe('real dice, typed in', () => {
  test('may be a sum, faces, or a total with the bonus in it', () => {
    expect(['7', '3+4', '=10'].map((typed) => read('2d6', typed, { bonus: 3 }))).toEqual([7, 7, 7])
    expect(read('2d6+3', '7')).toBe(10)
  })

  test('a d10 showing 0 is 10, and percentile 00 with 0 is 100', () => {
    expect(read('2d10', '0+3')).toBe(13)
    expect(['00+0', '00', '00+7', '70+3'].map((typed) => read('d100', typed))).toEqual([
      100, 100, 7, 73,
    ])
  })

  test.each([
    ['2d6', '13', '2 to 12'],
    ['2d6', '7+1', 'cannot show 7'],
    ['2d6', '1+2+3', '1 die too many'],
    ['3d6', '1+2', 'too few'],
    ['2d6', '=13', 'from 2 to 12'],
    ['2d6', 'six', 'not a number'],
    ['4d6kh3', '12', 'Each face matters'],
  ])('%s cannot have shown %s', (dice, typed, cause) => {
    expect(() => read(dice, typed)).toThrow(cause)
  })

  test('spaces part the rolls on one line', () => {
    expect(diceWords(' 3 + 4  5, 6 = 13 ')).toEqual(['3+4', '5,6', '=13'])
  })
})
