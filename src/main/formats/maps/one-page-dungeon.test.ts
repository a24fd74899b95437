import { expect, test } from 'vitest'
import { boxOfRegion } from '@shared/geometry/region'
import { readDungeon } from './one-page-dungeon'

const cellar = (type = 1) => ({
  title: 'Cellar',
  story: 'Rats.',
  rects: [
    { x: -4, y: -1, w: 3, h: 3 },
    { x: -1, y: 0, w: 1, h: 1 },
    { x: 0, y: -2, w: 5, h: 5, rotunda: true },
  ],
  doors: [{ x: -1, y: 0, dir: { x: 1, y: 0 }, type }],
  notes: [{ text: 'A rotten trunk containing a key.', ref: 7, pos: { x: -2.5, y: 0.5 } }],
  columns: [{ x: 2, y: 0 }],
  water: [{ x: 2, y: 2 }],
})

test('it is drawn, walled and keyed, wherever its origin lies', () => {
  const { name, columns, rows, drawn, walls } = readDungeon(cellar(), 'a.json')
  expect([name, columns, rows, drawn!.notes]).toEqual(['Cellar', 13, 9, 'Rats.'])
  expect(drawn!.rooms).toMatchObject([
    { key: '7', title: 'Rotten trunk', spot: { x: 3.5, y: 4.5 } },
  ])
  expect(boxOfRegion(drawn!.rooms[0].floor!)).toEqual({ x: 2, y: 3, width: 3, height: 3 })
  expect(['6,2', '7,2', '8,6'].map((key) => drawn!.terrain[key])).toEqual([
    undefined,
    'stone',
    'shallows',
  ])
  expect(walls.filter(({ kind }) => kind === 'object')).toHaveLength(4)
})

test.each([
  [0, []],
  [1, [['door', undefined, 6]]],
  [4, [['window', 'stuck', 6]]],
  [6, [['secret', undefined, 5]]],
  [7, [['door', 'locked', 6]]],
])('a door of type %i', (type, expected) => {
  const doors = readDungeon(cellar(type), '').walls.filter(({ kind }) => !/wall|object/.test(kind))
  expect(doors.map(({ kind, lock, from }) => [kind, lock, from.x])).toEqual(expected)
})

test('one that is too large, or broken, is refused with the cause', () => {
  const withRect = (rect) => () =>
    readDungeon({ ...cellar(), rects: [...cellar().rects, rect] }, '')
  expect(withRect({ x: 9000, y: 0, w: 1, h: 1 })).toThrow('a side can be 1 to 500')
  expect(withRect({ x: 1, y: 1, w: 'wide', h: 1 })).toThrow('rect 4')
})
