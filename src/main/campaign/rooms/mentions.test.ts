import { expect, test } from 'vitest'
import { creatureLinker, mentionsIn } from './mentions'

const link = creatureLinker(['Goblin', 'Wolf', 'Goblin chief'])
const found = (page) => mentionsIn(link(page)).map(({ amount, name }) => `${amount} ${name}`)

test.each([
  ['Three goblins play dice.', ['3 Goblin']],
  ['1d4+1 hungry **wolves** and a goblin chief.', ['1d4+1 Wolf', '1 Goblin chief']],
  ['A wolf sleeps here, and 2 × [[Goblin]].', ['1 Wolf', '2 Goblin']],
  ['Two wolves and a goblin share a bone.', ['2 Wolf', '1 Goblin']],
  ['Goblins (4): AC 6.', ['4 Goblin']],
  ['2 goblins doze. Noise wakes the two goblins.', ['2 Goblin']],
  ['A goblin skull, two dead wolves and a wolf’s pelt.', []],
  ['Bare. If the bell rings, 3 goblins come.', []],
  ['| 1 | 2 wolves |\n2. A goblin.', []],
  ['A statue of [[Goblin]].', []],
])('%j holds %j', (page, expected) => expect(found(page)).toEqual(expected))

test('linking keeps the words, and leaves boxed text and links as they are', () => {
  expect(link('> Two wolves snarl.\n\nTwo wolves, 1 [[Goblin]].')).toBe(
    '> Two wolves snarl.\n\nTwo [[Wolf|wolves]], 1 [[Goblin]].',
  )
})
