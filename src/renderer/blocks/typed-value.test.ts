import { expect, test } from 'vitest'
import { typedValue } from './typed-value'

test('a signed number changes a pool, even one that is below 0', () => {
  expect(['-2', '+1', '－２', '3'].map((typed) => typedValue(typed, '5/8'))).toEqual([
    { by: -2 },
    { by: 1 },
    { by: -2 },
    3,
  ])
  expect(typedValue('+2', '−3/6')).toEqual({ by: 2 })
})

test('a bonus is set, and so is anything after an equals sign', () => {
  expect(typedValue('-2', '+1')).toBe(-2)
  expect(typedValue('=-2', '5/8')).toBe(-2)
})

test('what is no number is passed on, to be refused by name', () => {
  expect(typedValue('lots', '5/8')).toBe('lots')
})
