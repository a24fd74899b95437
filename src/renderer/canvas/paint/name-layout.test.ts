import { expect, test } from 'vitest'
import { overlapOf } from '@shared/geometry/plane'
import type { Figure } from '@shared/map/drawing'
import { layOutNames } from './name-layout'

const SQUARES = { shape: 'square', diagonals: 'one' } as const
const TYPE = { line: 0.42, widthOf: (text: string) => text.length * 0.2 }

function namesIn(rows: string[][]) {
  const figures = rows.flatMap((row, r) =>
    row.map((name, q) => ({ name, cell: { q, r }, size: 1, side: 'foes', conditions: [] })),
  )
  return layOutNames(figures as unknown as Figure[], SQUARES, TYPE).names
}

test('alone a name is given in full, and beside another token as one whole word', () => {
  const linesIn = (row: string[]) => namesIn([row]).flatMap(({ lines }) => lines)
  expect(linesIn(['Isom Freeman'])).toEqual(['Isom Freeman'])
  expect(linesIn(['Isom Freeman', 'Brawler'])).toEqual(['Isom', 'Brawler'])
})

test('in a huddle everyone is named in whole words, and no name lies on another', () => {
  const rows = [
    ['Marl', 'Thistle', 'Hask'],
    ['Ysolt', 'Pib', 'Bartholomew'],
  ]
  const names = namesIn(rows)
  expect(names.map(({ lines }) => lines[0])).toEqual(rows.flat())
  const clashes = names.filter((one) =>
    names.some((other) => {
      const { width, height } = overlapOf(one.box, other.box)
      return one !== other && width > 1e-9 && height > 1e-9
    }),
  )
  expect(clashes).toEqual([])
})

test('in the thick of a horde, a foe goes by its number', () => {
  const rows = [0, 3, 6].map((before) => [1, 2, 3].map((place) => `Goblin ${before + place}`))
  expect(namesIn(rows)[4]?.lines).toEqual(['5'])
})
