import fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchTerms, wordPieces } from './search'

test('a text is found by every piece of its words, and by each word run together', () => {
  const letters = fc.constantFrom(..."ab Z1.,-'’é\n東京ß")
  fc.assert(
    fc.property(fc.string({ unit: letters, maxLength: 20, size: 'max' }), (text) => {
      const words = wordPieces(text)
      const joined = words.filter(({ length }) => length > 1).map((pieces) => pieces.join(''))
      expect(searchTerms(text)).toBe([...words.flat(), ...joined].join(' '))
    }),
    { numRuns: 500, seed: 1 },
  )
})
