import { expect, test } from 'vitest'
import { folded, leftToRight, percent, readNumber, rollCall, withArticle } from './words'

test('numbers read however they were typed', () => {
  expect(['+2', '−1', '2.0', '2,5', ' – 3 ', '３', '-0'].map(readNumber)).toEqual([
    2, -1, 2, 2.5, -3, 3, 0,
  ])
})

test('what could mean two things is no number', () => {
  for (const text of ['', '1,000', '2d6', '1e3', '3-5']) expect(readNumber(text)).toBeUndefined()
})

test('a percentage never rounds the possible to 0 or the uncertain to 100', () => {
  expect([0, 0.001, 0.583, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '58%', '>99%', '100%'])
})

test('names compare without case, accents or stray spaces', () => {
  expect(folded('  SINDË  the Bold ')).toBe('sinde the bold')
})

test('a crowd is one item of a roll call', () => {
  const names = ['Marl', 'Wolf 1', 'Wolf 2', ...[1, 2, 3, 4, 5].map((number) => `Goblin ${number}`)]
  expect(rollCall(names.map((name) => ({ name })))).toBe('Marl, Wolf 1, Wolf 2 and 5 × Goblin')
})

test('a right-to-left name is closed off from the number or name after it', () => {
  expect(leftToRight('Marl hits غول 2: 3 Damage.')).toBe('Marl hits غول 2\u200e: 3 Damage.')
  expect(leftToRight('שָׂרָה, علي and Pib: 1 EP.')).toBe('שָׂרָה\u200e, علي and Pib: 1 EP.')
})

test('a or an goes by how the noun begins', () => {
  expect(['lantern', 'oil lamp', 'Item', 'unicorn'].map(withArticle)).toEqual([
    'a lantern',
    'an oil lamp',
    'an Item',
    'a unicorn',
  ])
})
