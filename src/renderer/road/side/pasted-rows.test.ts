import { expect, test } from 'vitest'
import { pastedRows } from './pasted-rows'

const read = (text, next = 1) =>
  pastedRows(text, next).rows.map(({ from, to, text }) => [from, to, text])

test('ranges are read under a title, from lines or from cells', () => {
  const text = 'Fens\r\n1–2\tMist\r\n\r\n3. 2D6 wolves\r\n4+ Hag\r\n'
  expect(pastedRows(text, 1).title).toBe('Fens')
  expect(read(text)).toEqual([
    [1, 2, 'Mist'],
    [3, 3, '2D6 wolves'],
    [4, 4, 'Hag'],
  ])
})

test.each(['4 wolves\n2 bears', 'Mist\n2 bears'])('a plain list keeps its numbers: %j', (text) => {
  const [first, second] = text.split('\n')
  expect(read(text, 7)).toEqual([
    [7, 7, first],
    [8, 8, second],
  ])
})
