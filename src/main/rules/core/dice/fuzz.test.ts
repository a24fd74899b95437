import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/refusal'
import { describeDice } from './describe'
import { throwDice, throwing } from './evaluate'
import { parseDice } from './parse'
import { seeded } from './random'

const PIECES = [
  ...'0 1 2 6 20 999 1000 10000 1.5 99999999999999999999 d D d% dF 2d6 4d6 1d1 999d999'.split(' '),
  ...'+ - − * × / ( ) { } , [ ] [fire] ! !! !p x xo r rr ro k kh kl dh dl cs min max > >= < ='.split(
    ' ',
  ),
  ...['floor(', 'abs(', ' ', '６', '\0'],
]

const typed = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }),
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5 }).map((tail) => `3d6${tail}`),
  fc
    .tuple(fc.constantFrom(...PIECES), fc.nat(600))
    .map(([piece, times]) => `${piece.repeat(times)}1`),
  fc.string({ unit: 'binary' }),
)

test('any text is a roll with a finite total, or is refused in words', () => {
  let rolled = 0
  fc.assert(
    fc.property(typed, fc.integer(), (text, seed) => {
      try {
        const expression = parseDice(text)
        expect(describeDice(expression)).not.toMatch(/undefined|NaN|Infinity/)
        expect(throwDice(expression, throwing(seeded(seed))).result).toSatisfy(Number.isFinite)
        rolled++
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        expect(error.message).toMatch(/\w+ \w+/)
      }
    }),
    { numRuns: 5000 },
  )
  expect(rolled).toBeGreaterThan(500)
})
