import { expect, test } from 'vitest'
import { shortened, tagOf } from './labels'

test.each([
  ['Pib', 'Pib'],
  ['Giant centipede 12', 'Giant cen…12'],
  ['Bartholomew Fitzwilliam', 'Bartholomew'],
  ['Old Nine-Teeth the Elder', 'Old Nine-Te…'],
  ['山田太郎左衛門尉', '山田太郎左…'],
])('in twelve letters, %s is %s', (name, short) => {
  expect(shortened(name, 12)).toBe(short)
})

test('a tag is a number, or whole letters', () => {
  const names = ['Goblin 12', 'Marl', '山田太郎', '👩‍🚀 Zoë', 'Zoe\u0308lle']
  expect(names.map(tagOf)).toEqual(['12', 'Mar', '山', '👩‍🚀', 'Zoe\u0308'])
})
