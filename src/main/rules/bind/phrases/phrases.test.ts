import { expect, test } from 'vitest'
import { TestTable } from '../testing'
import { phrases } from './index'

const { table } = new TestTable({
  Marl: { rations: 3 },
  Pib: {},
  'Goblin 1': { like: 'Goblin' },
  'Goblin 2': { like: 'Goblin' },
})

const read = (line) =>
  phrases.map((phrase) => phrase.read(line.split(' '), table)).find(Boolean)?.call

test.each([
  ['marl wits vigilance 9', 'check', { attribute: 'wits', skill: 'vigilance', tn: 9 }],
  [
    'marl str+crafts tn 12 3+4',
    'check',
    { attribute: 'strength', skill: 'crafts', tn: 12, dice: '3+4', 'new-task': true },
  ],
  [
    'troupe speed and athletics resting',
    'check',
    { attribute: 'speed', skill: 'athletics', company: 'each', manner: ['resting'] },
  ],
  ['marl attacks goblin 1 9 4', 'attack', { target: 'Goblin 1', dice: '9 4' }],
  ['goblin 2 shoots at pib', 'shoot', { target: 'Pib' }],
  ['pib casts wind chill on goblin 2', 'cast', { spell: 'Wind Chill', target: 'Goblin 2' }],
  ['pib picks a lock 10', 'activity', { activity: 'Pick a lock', tn: 10 }],
  ['marl track', 'activity', { activity: 'Track' }],
  ['pib saves marl 9', 'save', { healer: 'Pib', dice: '9' }],
  ['marl takes 1d6 damage', 'damage', { damage: '1d6' }],
  ['xp 5', 'award-xp', { xp: 5 }],
  ['next round', 'next-round', undefined],
])('“%s”', (line, id, answers) => {
  expect([read(line).id, read(line).answers]).toEqual([id, answers])
})

test.each(['marl opens the door', 'pib drops a hint', 'marl finds', 'pib -2 hp'])(
  '“%s” is left for others to read',
  (line) => {
    expect(read(line)).toBeUndefined()
  },
)

test('a name that nobody has is refused', () => {
  expect(() => read('marl attacks troll')).toThrow('troll')
})
