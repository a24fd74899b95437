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

test('a random table reads the same from lines, cells, weights and JSON', async () => {
  const campaign = newCampaign('bind')
  const files = [
    ['Fens.txt', '1-2 Nothing\n3–5 2d6 wolves, hungry\n6 A bear'],
    ['x.txt', '# Fens (d6)\n\n1 - 2: Nothing\r\n3 to 5. 2d6 wolves, hungry\r\n6+ A bear\r\n'],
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
    campaign.request('history.undo')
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
    'Roll,Result\n1,Dust\n04-Mar,Gold',
    'Row 3, column A: a spreadsheet has made the range into the date 04-Mar.',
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

const foundry = (formula, ...results) => JSON.stringify({ name: 'T', formula, results })

test.each([
  [
    'T.csv',
    '| | |\n|---|---|\n| **d2** | **Name** |\n| **1** | Ash |\n| **2** | _Birch_ |',
    'd2|1-1 Ash|2-2 Birch',
  ],
  [
    'T.txt',
    '| d2 | Who |\n|:-:|-|\n| 1 | [[Tam\\|him]] |\n| 2 | [[Pib|her]], `dice: 1d4` cats |',
    'd2|1-1 [[Tam|him]]|2-2 [[Pib|her]], 1d4 cats',
  ],
  ['T.csv', 'd4,Result,,d4,Result\n1,A,,3,C\n2,B,,4,D', 'd4|1-1 A|2-2 B|3-3 C|4-4 D'],
  ['T.txt', 'd6\n1 Old Tam 3 C 5 E\n2 B 4 D 6 F', 'd6|1-1 Old Tam|2-2 B|3-3 C|4-4 D|5-5 E|6-6 F'],
  [
    'T.txt',
    'T\nd3 Find\n1 A tube that\nhums.\n2 A rope\n10 feet long.\n3 A pole\n3 yards long.',
    'd3|1-1 A tube that hums.|2-2 A rope 10 feet long.|3-3 A pole 3 yards long.',
  ],
  ['T.txt', '01–40\n\nFog.\n\n41–00\n\n3 bells.', '1d100|1-40 Fog.|41-100 3 bells.'],
  ['T.csv', 'd2,Result\n1,A tube that\n,hums\n2,A rope', 'd2|1-1 A tube that hums|2-2 A rope'],
  [
    'T.tsv',
    '2d6\tMood\n3 or lower\tCross\n4-10\tCalm\n11+\tGlad',
    '2d6|2-3 Cross|4-10 Calm|11-12 Glad',
  ],
  ['T.txt', 'd6\n≤2 Cross\n3 or 4 Calm\n>4 Glad', 'd6|1-2 Cross|3-4 Calm|5-6 Glad'],
  [
    'T.tsv',
    'd6\tFind\n1, 6\tReeds\n2-3\tMud\n4,5\tEels',
    'd6|1-1 Reeds|2-3 Mud|4-5 Eels|6-6 Reeds',
  ],
  [
    'T.tsv',
    'Roll 4dF\tGround\n-4 to -1\tBog\n0\tGrass\n+1 to +4\tHill',
    '4dF|-4--1 Bog|0-0 Grass|1-4 Hill',
  ],
  ['T.txt', '00-49 Low\n50-99 High', '1d100|1-49 Low|50-99 High|100-100 Low'],
  ['T.csv', '1,2 wolves\n2,3 bears', '1d2|1-1 2 wolves|2-2 3 bears'],
  [
    'T.json',
    foundry(
      '2d6',
      { _id: 'a1', img: 'a.svg', text: '<p>[[/r 1d4]] crows &amp; rooks</p>', range: [2, 7] },
      { name: 'Loot', documentUuid: 'RollTable.x', range: [8, 12] },
    ),
    '2d6|2-7 1d4 crows & rooks|8-12 [[Loot]]',
  ],
  [
    'T.json',
    foundry('1d2', { text: 'Fog', range: [1, 2] }, { text: '@UUID[Actor.x]{Tam}', range: [1, 2] }),
    '1d2|1-2 Fog; Tam',
  ],
  [
    'T.json',
    foundry('1d4', { text: 'Fog', range: [1, 4] }, { text: 'Rain', range: [2, 3] }),
    '1d4|1-1 Fog|2-3 Fog; Rain|4-4 Fog',
  ],
  ...[
    ['1 @UUID[Compendium.fen.beasts.Actor.Bog Eel] (easy)', '1 Bog Eel (easy)'],
    ['@UUID[Compendium.fen.kit.Item.aB3dE6gH9jK2mN5p]', '(a linked item)'],
    ['[[/damage 2d6 type=fire]], or [[/save ability=dex dc=15]]', '2d6 fire, or dex DC 15 save'],
    ['@Damage[2d6[cold]] and @Check[reflex|dc:20]', '2d6 cold and reflex DC 20'],
    ['[[/r 1d4 #days]]{some days} &amp;Reference[prone apply=false]', '1d4 prone'],
  ].map(([description, words]) => [
    'T.json',
    foundry('1d2', { name: '', description, range: [1, 2] }),
    `1d2|1-2 ${words}`,
  ]),
])('%s as a book prints it: %j', async (name, content, expected) => {
  const campaign = newCampaign('bind')
  expect((await importFile(campaign, name, content)).warnings).toEqual([])
  expect(tablesIn(campaign)).toEqual([['T', ...expected.split(/\|(?=-?\d)/)]])
})

test.each([
  [foundry('1d3', { text: 'A', range: [1, 2] }), '1d2', 'It says 1d3, but its rows end at 2'],
  [foundry('2d6', { text: 'A', range: [1, 12] }), '2d6', '1 cannot come up on 2d6'],
  [foundry('1d4+@luck', { text: 'A', range: [1, 4] }), '1d4', 'cannot roll its formula'],
  ['d20,Find\n2026-01-02,A\n5-Mar,B\n10/6/2026,C\n11-20,D', 'd20', 'turned 3 ranges into dates'],
])('%j is rolled on %s, with a warning', async (content, dice, warning) => {
  const campaign = newCampaign('bind')
  expect((await importFile(campaign, 'T.csv', content)).warnings).toEqual([
    expect.stringContaining(warning),
  ])
  expect(tablesIn(campaign)[0]![1]).toBe(dice)
})

test.each([
  ['a.csv', 'd2,Quirk,d2,Goal\n1,Bald,1,Gold\n2,Tall,2,Fame'],
  ['a.csv', 'd2,Quirk\n1,Bald\n2,Tall\n\nd2,Goal\n1,Gold\n2,Fame'],
  ['a.txt', 'Quirk (d2)\n1 Bald\n2 Tall\n\nGoal (d2)\n1 Gold\n2 Fame'],
  [
    'a.md',
    '# Quirk\nText.\n\nd2|What\n-|-\n1|Bald\n2|Tall\n\n# Goal\nd2|What\n-|-\n1|Gold\n2|Fame',
  ],
])('%s holds two tables: %j', async (name, content) => {
  const campaign = newCampaign('bind')
  await importFile(campaign, name, content, 'table')
  expect(tablesIn(campaign)).toEqual([
    ['Quirk', 'd2', '1-1 Bald', '2-2 Tall'],
    ['Goal', 'd2', '1-1 Gold', '2-2 Fame'],
  ])
})

test('columns of rolls that share their results are a table each', async () => {
  const campaign = newCampaign('bind')
  await importFile(
    campaign,
    'Fen.csv',
    'Day (d6),Night (d6),Met\n1-4,1,Heron\n5-6,—,Pedlar\n-,2-6,Wisp',
  )
  expect(tablesIn(campaign)).toEqual([
    ['Fen, Day', 'd6', '1-4 Heron', '5-6 Pedlar'],
    ['Fen, Night', 'd6', '1-1 Heron', '2-6 Wisp'],
  ])
})

const SIX = [1, 2, 3, 4, 5, 6]

test.each([
  ['a square', ['d66,1,2,3,4,5,6', ...SIX.map((a) => [a, ...SIX.map((b) => `r${a}${b}`)])]],
  [
    'two columns',
    ['d6,d6,Find', ...SIX.flatMap((a) => SIX.map((b) => [b > 1 ? '' : a, b, `r${a}${b}`]))],
  ],
])('a d66 is read from %s', async (_layout, lines) => {
  const campaign = newCampaign('bind')
  expect((await importFile(campaign, 'T.csv', lines.join('\n'))).warnings).toEqual([])
  const rows = SIX.flatMap((a) => SIX.map((b) => `${a}${b}-${a}${b} r${a}${b}`))
  expect(tablesIn(campaign)).toEqual([['T', '1d6*10+1d6', ...rows]])
})

test('a Markdown table goes on past a blank line, and leads to another by its id', async () => {
  const campaign = newCampaign('bind')
  const page =
    '# Finds\n|d2|A|\n|-|-|\n|1|Mud|\n\n|2|`dice: [[Page#^gems]]`|\n\nSee:\n\n|d1|B|\n|-|-|\n|1|Jet|\n^gems'
  const { warnings } = await importFile(campaign, 'Page.md', page, 'table')
  expect(warnings).toEqual(['Page.md, Finds: Left out 1 line that no table holds.'])
  expect(tablesIn(campaign)).toEqual([
    ['Finds', 'd2', '1-1 Mud', '2-2 [[Finds 2]]'],
    ['Finds 2', 'd1', '1-1 Jet'],
  ])
})

test('prose with a numbered list in it is a note', async () => {
  const text =
    'The plan\n\n1. Find Tam, who is\nat the mill.\n2. Ask him.\n\nThen go home.\nOr not.'
  expect((await importFile(newCampaign('bind'), 'Plan.txt', text)).kind).toBe('notes')
})
