import { expect, test } from 'vitest'
import { readRules, writeRules } from './leap-rules'

test('leap rules read back as they were written, however they were spaced', () => {
  const rules = readRules('4,  NOT 100 ,400 from -2,')
  expect(rules[1]).toEqual({ every: 100, offset: 0, skips: true })
  expect(writeRules(rules)).toBe('4, not 100, 400 from -2')
  expect(() => readRules('4, sometimes')).toThrow('“sometimes” is not a leap rule')
})
