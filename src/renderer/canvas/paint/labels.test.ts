import { expect, test } from 'vitest'
import { shortened, shortNameOf } from './labels'

test.each([
  ['Pib', 'Pib'],
  ['Giant centipede 12', 'Giant cen…12'],
  ['Bartholomew Fitzwilliam', 'Bartholomew'],
  ['Old Nine-Teeth the Elder', 'Old Nine-Te…'],
  ['Ælfthry\u0301ththryth', 'Ælfthry\u0301thth…'],
  ['山田太郎左衛門尉', '山田太郎左…'],
])('in twelve letters, %s is %s', (name, short) => {
  expect(shortened(name, 12)).toBe(short)
})

test('a short name is a whole word, and keeps its number', () => {
  const names = ['Giant centipede 12', 'Thistle', 'Isom Freeman', 'The Reeve', '山田太郎']
  expect(names.map(shortNameOf)).toEqual(['Centipede 12', 'Thistle', 'Isom', 'Reeve', '山田太郎'])
})
