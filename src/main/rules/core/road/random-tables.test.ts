import { expect, test } from 'vitest'
import { scripted } from '../testing/script'
import { sightingOf } from './random-tables'

const TABLES = { Treasure: ['1d6 gems.', 'a crown'], Beasts: ['2d4 wolves'], Ring: ['[[Ring]]'] }

const wilds = {
  creatureIn: (words) => ({ wolves: 'Wolf', rats: 'Rat' })[/wolves|rats/.exec(words)?.[0]],
  tableNamed: (name) =>
    TABLES[name] && {
      id: name,
      name,
      dice: `1d${TABLES[name].length}`,
      rows: TABLES[name].map((text, at) => ({ from: at + 1, to: at + 1, text, when: '' })),
    },
}

const rolled = (row, dice) => scripted(sightingOf(wilds, row), dice)

test.each([
  ['1d6 wolves and 1d4 bandits', [3, 2], '3 wolves and 2 bandits', 3],
  ['A den of 2d4+1 wolves (1d10x10 sp)', [5, 3], 'A den of 6 wolves (30 sp)', 6],
  ['1d4 bandits with 1d6 wolves', [2, 5], '2 bandits with 5 wolves', 5],
  ['1d4 rats', [1], '1 rat', 1],
  ['1d4−1 rats', [1], '0 rats', undefined],
  ['A chest of d6×1,000 cp', [4], 'A chest of 4000 cp', undefined],
  ['Shed 2d, and Fred6', [], 'Shed 2d, and Fred6', undefined],
  [
    'A sack of [[Treasure]], and [[Old Tam]]',
    [1, 4],
    'A sack of 4 gems, and [[Old Tam]]',
    undefined,
  ],
  ['Roll on the Beasts table.', [1, 7], '7 wolves.', 7],
  ['Roll twice on Treasure', [2, 1, 3], 'a crown and 3 gems', undefined],
  ['They roll on the grass', [], 'They roll on the grass', undefined],
])('%s, on %j, is %s', (row, dice, text, foes) => {
  const sighting = rolled(row, dice)
  expect([sighting.text, sighting.foes?.count]).toEqual([text, foes])
})

test('tables that lead to each other come to an end', () => {
  expect(rolled('[[Ring]]', Array(20).fill(1)).text).toBe('[[Ring]]')
})
