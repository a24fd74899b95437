import { describe, expect, test } from 'vitest'
import { diceTablesIn } from './dice-tables'
import { mendLines } from './mend'
import { descendants, textOf } from './nodes'
import { parsePage } from './parse'
import { DICE, playFinder } from './plays'

const find = playFinder(
  [
    { phrase: 'dice', pattern: DICE },
    { phrase: 'harm', pattern: `${DICE} damage` },
    { phrase: 'check', pattern: String.raw`DC \d+ Wisdom` },
  ],
  ({ name }) => name === 'Goblin',
)

const playsIn = (source: string) =>
  [...descendants(find(parsePage(source, 'gm')))].flatMap((node) =>
    typeof node === 'object' && node.kind === 'play' ? `${node.phrase}: ${textOf([node])}` : [],
  )

describe('what can be played', () => {
  test.each([
    ['Roll 2d6+1, a d20 or a D6.', ['dice: 2d6+1', 'dice: d20', 'dice: D6']],
    ['(1d4 − 1) and 3D6 × 10 sp', ['dice: 1d4 − 1', 'dice: 3D6 × 10']],
    ['It does 1D6 Damage.', ['harm: 1D6 Damage']],
    ['A **DC 13** *Wisdom* save', ['check: DC 13 Wisdom']],
    [
      '3 [[Goblin]], 1d4 [[Goblin|wolves]], **two** [[Goblin]]',
      ['count: 3 Goblin', 'count: 1d4 wolves', 'count: two Goblin'],
    ],
    ['Room 3 [[Cellar]], 1d4 [[Cellar]]', ['dice: 1d4']],
    ['| a |\n|-|\n| %%1d6%% |', ['dice: 1d6']],
  ])('%s', (source, plays) => {
    expect(playsIn(source)).toEqual(plays)
    expect(textOf(find(parsePage(source, 'gm')))).toBe(textOf(parsePage(source, 'gm')))
  })

  test.each([
    '3 days to room 2d, and 12s 6d',
    'Hex D4 lies by area D12.',
    'R2D2, id6, 3D printing, d1, map-d6.png',
    '`2d6` is code',
    '## 2d6 rumours',
    '1-3 [[Goblin]]',
  ])('%s is left alone', (source) => expect(playsIn(source)).toEqual([]))
})

describe('a table headed by dice', () => {
  const read = (source: string) =>
    diceTablesIn(parsePage(source, 'gm')).map(
      ({ dice, rows }) =>
        `${dice}: ${rows.map(({ to, cells }) => `${to}=${textOf(cells.slice(1))}`)}`,
    )

  test.each([
    ['| d4 | A |\n|-|-|\n| **1-3** | a |\n| 4 | b \\| c |', ['d4: 3=a,4=b | c']],
    ['| dice: 1d2 | A | B |\n|-|-|-|\n| 1 | a | b |\n| 2 | c | d |', ['1d2: 1=a b,2=c d']],
    ['| | |\n|-|-|\n| Roll | A |\n| 1 | a |\n| 2 | b |', ['1d2: 1=a,2=b']],
    [
      '| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |',
      ['d4: 1=a,2=b,3=c,4=d'],
    ],
    [
      '| d2 | A | d2 | B |\n|-|-|-|-|\n| 1 | a | 1 | c |\n| 2 | b | 2 | d |',
      ['d2: 1=a,2=b', 'd2: 1=c,2=d'],
    ],
    ['| D66 | A |\n|-|-|\n| 11-36 | a |\n| 41-66 | b |', ['1d6*10+1d6: 36=a,66=b']],
    ['| Try | Roll |\n|-|-|\n| Hide | Wits |', []],
    ['| Level | XP |\n|-|-|\n| 1 | 0 |', []],
  ])('%j', (source, tables) => expect(read(source)).toEqual(tables))
})

describe('pasted text', () => {
  test('from a PDF has its lines mended, and keeps its paragraphs, headings and lists', () => {
    const printed = [
      '3. Larder',
      'Hams hang in the dark, and a half-',
      'eaten loaf lies on the ﬂoor by some-',
      'thing that snores behind the sacks of',
      'flour.',
      'The back wall is hollow, as anyone',
      'who knocks on it will find:',
      '• a key',
      '• a letter',
      '4. Lean-to',
    ]
    expect(mendLines(printed.join('\r\n')).split('\n\n')).toEqual([
      '3. Larder',
      'Hams hang in the dark, and a half-eaten loaf lies on the floor by something that snores behind the sacks of flour.',
      'The back wall is hollow, as anyone who knocks on it will find:',
      '- a key\n- a letter',
      '4. Lean-to',
    ])
  })

  test.each([
    'rope\nlantern\nten iron spikes',
    'The crow sat high on the bothy wall,\nAnd counted the travellers one and all,\nAnd none came back by the morning.',
    '## Larder\nHams hang in the dark, and a loaf lies\non the floor beside the sacks of flour',
    'one line, however long it may happen to be',
  ])('%j is left as it is', (text) => expect(mendLines(text)).toBe(text))
})
