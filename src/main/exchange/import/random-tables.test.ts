import { expect, test } from 'vitest'
import type { Campaign } from '@main/campaign/campaign'
import { randomTables } from '@main/campaign/road/calendar-records'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { importFile } from './testing'

const tablesIn = ({ dispatcher }: Campaign) =>
  dispatcher
    .draft()
    .records.all(randomTables)
    .map(({ name, dice, rows }) => [
      name,
      dice,
      ...rows.map(({ from, to, text }) => `${from}-${to} ${text}`),
    ])

test('a random table reads the same from lines, cells, weights and JSON, and replaces its namesake', async () => {
  const campaign = newCampaign('bind')
  const files = [
    ['Fens.txt', '1-2 Nothing\n3–5 2d6 wolves, hungry\n6 A bear'],
    ['x.txt', '# Fens (d6)\n\n1 - 2: Nothing\r\n3 to 5. 2d6 wolves, hungry\r\n6+ A bear\r\n'],
    ['Fens.txt', '1-2 Nothing\n\x1b[1m3-5 2d6 wolves, hungry\x1b[0m\n6 A bear'],
    ['Fens.csv', 'd6,Encounter\n1-2,Nothing\n3-5,"2d6 wolves, hungry"\n6,A bear'],
    ['x.csv', 'Fens;;\nResult;From;To\nNothing;1;2\n2d6 wolves, hungry;3;5\nA bear;6;6'],
    ['Fens.tsv', '1-2\tNothing\n3-5\t2d6 wolves, hungry\n6\tA bear'],
    ['Fens.csv', 'Weight,Result\n2,Nothing\n3,"2d6 wolves, hungry"\n1,A bear'],
    ['Fens.json', '{"1-2": "Nothing", "3-5": "2d6 wolves, hungry", "6": "A bear"}'],
    [
      'x.json',
      '{"name": "Fens", "dice": "d6", "rows": [{"roll": "1-2", "text": "Nothing"}, {"roll": [3, 5], "text": "2d6 wolves, hungry"}, {"roll": 6, "text": "A bear"}]}',
    ],
  ] as const
  for (const [name, content] of files) {
    expect(await importFile(campaign, name, content), content).toMatchObject({
      kind: 'table',
      warnings: [],
    })
    expect(tablesIn(campaign), content).toEqual([
      [
        'Fens',
        expect.stringMatching(/^1?d6$/),
        '1-2 Nothing',
        '3-5 2d6 wolves, hungry',
        '6-6 A bear',
      ],
    ])
  }
})

test.each([
  ['01-95 Dust\n96-00 Gold', '1d100', []],
  ['1-9 Dust\n0 Gold', '1d10', []],
  ['2-7 Dust\n8-12 Gold', '2d6', ['It names no dice, so 2d6 was chosen to fit its rows.']],
  ['d66\n11-36 Dust\n41-66 Gold', '1d6*10+1d6', []],
  ['1d8\n1-3 Dust\n6-8 Gold', '1d8', ['No row is for these rolls of 1d8: 4, 5.']],
])('%j is rolled on %s', async (lines, dice, warnings) => {
  const campaign = newCampaign('bind')
  expect((await importFile(campaign, 'Finds.txt', lines)).warnings).toEqual(warnings)
  expect(tablesIn(campaign)[0]![1]).toBe(dice)
})

test.each([
  ['Roll,Result\n1-3,Dust\n3-6,Gold', 'Row 3, column A: “3-6” overlaps row 2.'],
  [
    'Roll,Result\n1,Dust\n02-Mar,Gold',
    'Row 3, column A: a spreadsheet has made the range into the date 02-Mar.',
  ],
  ['Roll,Result\n1,Dust\nlots,Gold', 'Row 3, column A: “lots” is not a roll'],
  ['Roll,Result\n1,Dust\n2,', 'Row 3 has no result.'],
])('%j is refused', async (table, message) => {
  await expect(importFile(newCampaign('bind'), 'Finds.csv', table)).rejects.toThrow(message)
})

test('a numbered list of creatures is no random table', async () => {
  expect(
    (await importFile(newCampaign('bind'), 'a.csv', '#,Name,Str\n1,Newt,0\n2,Eel,1')).kind,
  ).toBe('creatures')
})
