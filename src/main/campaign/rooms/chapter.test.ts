import { expect, test } from 'vitest'
import { splitChapter } from './chapter'

const keyed = (source, skipped?) =>
  splitChapter(source, skipped).rooms.map(({ key, title, text }) => [key, title, text])

test.each([
  ['3. Cellar\nDamp.', '3', 'Cellar'],
  ['3) Cellar\r\n\r\nDamp.\r\n', '3', 'Cellar'],
  ['3\\. Cellar\nDamp.', '3', 'Cellar'],
  ['Area 12a: Crypt\nDamp.', '12a', 'Crypt'],
  ['ROOM 7 Guard post\nDamp.', '7', 'Guard post'],
  ['**4 – Well**\nDamp.', '4', 'Well'],
  ['**4. Well.** Damp.', '4', 'Well'],
  ['4. **Well**: Damp.', '4', 'Well'],
  ['4. WELL: Damp.', '4', 'WELL'],
  ['4. St. Olave’s well. Damp.', '4', 'St. Olave’s well'],
  ['### **B2. Vault** ###\nDamp.', 'B2', 'Vault'],
  ['## 1.10 Vault\nDamp.', '1.10', 'Vault'],
  ['5. Vault\n--------\nDamp.', '5', 'Vault'],
  ['## Room 9\nDamp.', '9', 'Room 9'],
])('%j is a room', (source, key, title) => expect(keyed(source)).toEqual([[key, title, 'Damp.']]))

test('lists, counts and tables within a room begin no other', () => {
  const hall = [
    '2 goblins sleep here.',
    'Room 3 is beyond.',
    '**3 ghouls**',
    '**1-2** Rats',
    '1. A tooth',
    '2. A ring',
    '```',
    '3. Code',
    '```',
    'The pit is deep, at',
    '30. Nobody climbs out.',
  ].join('\n')
  const source = `Rumours\n1. It is haunted\n2. It is not\n\n1. Gate\nShut.\n\n2. Hall\n${hall}\n\n3. Well\nDry.`
  expect(keyed(source)).toEqual([
    ['1', 'Gate', 'Shut.'],
    ['2', 'Hall', hall],
    ['3', 'Well', 'Dry.'],
  ])
})

test('a list of two does not swallow room 3', () => {
  const source = '1. Gate\nShut.\n\n2. Hall\nRoll:\n1. Rats\n2. Bats\n\n3. Well\nDry.'
  expect(keyed(source).map(([, title]) => title)).toEqual(['Gate', 'Hall', 'Well'])
})

test('a key of one line to a room is read, though it is a list', () => {
  expect(keyed('1. Gate: shut.\n2. Hall: bare.\nAnd cold.\n3. Well: dry.')).toEqual([
    ['1', 'Gate', 'shut.'],
    ['2', 'Hall', 'bare.\nAnd cold.'],
    ['3', 'Well', 'dry.'],
  ])
})

test('what belongs to no room is kept, and a heading can be passed over', () => {
  const source =
    '# Mill\nOld.\n## 1. Loft\nHay.\n### Loot\nNone.\n## 2 ways in\nUp.\n## After\nPay.'
  expect(splitChapter(source)).toMatchObject({
    title: 'Mill',
    rest: '# Mill\nOld.\n\n## After\nPay.',
  })
  expect(keyed(source, [6])).toEqual([['1', 'Loft', 'Hay.\n### Loot\nNone.']])
  expect(splitChapter(source, [6]).rest).toContain('## 2 ways in\nUp.')
})
