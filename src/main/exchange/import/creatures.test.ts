import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { writeWorkbook } from '@main/formats/sheets/workbook'
import { contents, newCampaign } from '@main/campaign/testing/campaigns'
import { everyone, fileOf, importFile, PNG } from './testing'
import { importUnattended } from './unattended'

const HEADINGS = [
  'Name',
  'Race',
  'Strength',
  'Dexterity',
  'Speed',
  'Melee',
  'Weapon',
  'Armour',
  'Notes',
]
const TABLE = [
  HEADINGS,
  ['Zoë “Pike” Marsh', 'Human', 2, -1, 0, 2, 'longsword, dagger', 'partial chain', 'Owes €5'],
  ['Bog lurker', '', 3, 0, 1, 1, '', '', 'Waits;\nthen "strikes"'],
]

const text = (rows: unknown[][], separator = ',', end = '\n') =>
  rows
    .map((row) =>
      row
        .map((cell) =>
          (/[",;\n]/.test(`${cell}`) && cell !== '2,0') || `${cell}`.includes(separator)
            ? `"${`${cell}`.replaceAll('"', '""')}"`
            : cell,
        )
        .join(separator),
    )
    .join(end) + end
const numbers = (write: (value: number) => string) =>
  TABLE.map((row) => row.map((cell) => (typeof cell === 'number' ? write(cell) : cell)))
const objects = TABLE.slice(1).map((row) =>
  Object.fromEntries(row.map((cell, index) => [HEADINGS[index]!.toLowerCase(), cell])),
)
const windows1252 = (from: string) =>
  Buffer.from(from.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80'), 'latin1')

const RESAVINGS: Record<string, string | Uint8Array> = {
  'semicolons and decimal commas': text(
    numbers((value) => `${value},0`),
    ';',
  ),
  tabs: text(TABLE, '\t'),
  'a BOM and CRLF': `\ufeff${text(TABLE, ',', '\r\n')}`,
  'bare CR': text(TABLE, ',', '\r'),
  'UTF-16LE': Buffer.from(`\ufeff${text(TABLE, '\t', '\r\n')}`, 'utf16le'),
  'UTF-16BE with no BOM': Buffer.from(text(TABLE), 'utf16le').swap16(),
  'Windows-1252': windows1252(text(TABLE)),
  'decomposed accents': text(TABLE).normalize('NFD'),
  'a title, blank rows and blank columns': text([
    ['Marsh beasts, by name'],
    [],
    ...TABLE.flatMap((row) => [
      ['', ...row, ''],
      ['', '', ''],
    ]),
  ]),
  'a separator hint': `sep=;\n${text(TABLE, ';')}`,
  'reversed columns': text(TABLE.map((row) => row.toReversed())),
  'stray spaces': text(TABLE, ' , '),
  'abbreviations in any case': text([
    [' NAME', 'race ', 'Str', 'DEX', 'Spd', 'melee', 'Weapons', 'Armor', 'notes'],
    ...TABLE.slice(1),
  ]),
  'signs and points': text(numbers((value) => (value < 0 ? `−${-value}.0` : `+${value}`))),
  'a row of totals': text([...TABLE, ['Total', '', 5, -1, 1, 3]]),
  'a creature to a column': text(HEADINGS.map((_, index) => TABLE.map((row) => row[index]))),
  xlsx: await writeWorkbook('Beasts', TABLE),
  'xlsx with numbers as text': await writeWorkbook('Beasts', [
    [],
    ...numbers(String).map((row) => ['', ...row]),
  ]),
  JSON: JSON.stringify(objects),
  'JSON by hand': `// Mine\n{"creatures": [${objects.map((each) => JSON.stringify(each, null, 2))},]}`,
  'JSON, an entry a line': objects.map((each) => JSON.stringify(each)).join('\n'),
  'JSON, nested': JSON.stringify(
    objects.map(({ strength, dexterity, ...rest }) => ({
      ...rest,
      attributes: { strength, dexterity },
    })),
  ),
}

describe('however a table was saved', () => {
  const clean = async () => {
    const campaign = newCampaign('bind')
    expect(await importFile(campaign, 'beasts.csv', text(TABLE))).toEqual({
      kind: 'creatures',
      summary: '2 creatures',
      warnings: [],
    })
    return campaign
  }

  test('its values are final, and what is left out is 0 or none', async () => {
    expect(everyone(await clean())).toMatchObject([
      {
        name: 'Zoë “Pike” Marsh',
        role: 'template',
        notes: 'Owes €5',
        sheet: { strength: 2, dexterity: -1, wits: 0, skills: { melee: 2 }, gear: { length: 3 } },
      },
      {
        name: 'Bog lurker',
        notes: 'Waits;\nthen "strikes"',
        sheet: { strength: 3, speed: 1, gear: [] },
      },
    ])
  })

  test('it gives the same creatures, whatever the file is called', async () => {
    const campaign = await clean()
    const expected = everyone(campaign)
    for (const [way, content] of Object.entries(RESAVINGS)) {
      campaign.request('history.undo')
      await importFile(campaign, 'beasts.csv', content)
      expect(everyone(campaign), way).toEqual(expected)
    }
    campaign.request('history.undo')
    await importUnattended(campaign, { paths: [], text: text(TABLE, '\t', '\r\n') })
    expect(everyone(campaign)).toEqual(expected)
  })

  test.each([
    ['Windows-1251', 'c1eeebeef2edfbe920eee3eeedb8ea'],
    ['Mac Roman', '528e6d79'],
    ['Shift JIS', '8fc082cc985482bd82bf'],
    ['both UTF-8 and Windows-1252', '5a6fc3ab205a6feb'],
  ])('a name in %s is refused, not misread', async (_encoding, hex) => {
    const bytes = Buffer.concat([Buffer.from('Name,Str\n'), Buffer.from(`${hex}2c31`, 'hex')])
    await expect(importFile(newCampaign('bind'), 'a.csv', bytes)).rejects.toThrow(
      'Line 2 is in an encoding that Bothy does not read. Save the file as UTF-8.',
    )
  })
})

const NEWT = await writeWorkbook('Beasts', [
  ['Name', 'Strength'],
  ['Newt', 777],
])

function withCell(xml: string) {
  const parts = unzipSync(NEWT)
  const path = 'xl/worksheets/sheet1.xml'
  return zipSync({
    ...parts,
    [path]: strToU8(strFromU8(parts[path]!).replace('<c r="B2"><v>777</v></c>', xml)),
  })
}

test.each(
  [
    [
      'Name,Str\nNewt,1\n\nEel,strong',
      'Row 4, column “Str”: Strength must be a number, not “strong”.',
    ],
    ['Name,Str\nNewt,1.5', 'Row 2, column “Str”: Strength must be a whole number, not 1.5.'],
    ['Name,Rations\nNewt,1.000', 'Row 2, column “Rations”: “1.000” could be 1000 or 1.'],
    ['Name,Str,Dex\nNewt,2,0,1', 'Row 2 has more cells than there are headings.'],
    ['Name,Str\n,2\n,3', 'Row 2 has no name. (And 1 more problem.)'],
    [
      'Name,Str,Strength\nNewt,1,2',
      'Row 2: the columns “Str” and “Strength” each give Strength, and disagree.',
    ],
    ['Name,Str\n"Newt,1\nEel,2', 'A quotation mark in row 2 is never closed.'],
    [
      'Name,Artist,Year\nGreensleeves,Anon,1580',
      'Nothing marks it as creatures, items or a random table',
    ],
    ['Beast,Str,Dex\nNewt,1,1', 'No column is headed Name.'],
    ['Name,Str\n', 'It has headings, but no rows under them.'],
    ['', 'It is empty.'],
    [
      '# Mill\n\nThe café is shut. See [[Ferry]].\0\n\n- one\n- two\n',
      'It has control codes in it.',
    ],
    ['[{"name": "Newt", "str": true}]', 'Entry 1, “str”: Strength must be a number'],
    ['[{"name": "Newt",\n  "str": NaN}]', 'It is JSON with a mistake at line 2, column 10.'],
    ['[{"name": "Newt"\n  "str": 1}]', 'It is JSON with a mistake at line 2, column 3.'],
    ['[{"name": "Newt", "str": 1', 'It is JSON that stops before its end.'],
    [
      withCell('<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
      'Row 2, column “Strength”: The cell holds the spreadsheet error #DIV/0!',
    ],
    [withCell('<c r="B2"><f>1+1</f></c>'), 'the spreadsheet error #UNCALCULATED!'],
    [withCell('<c r="XFD2"><v>1</v></c>'), 'It has more than 500 columns'],
    [withCell(' '.repeat(65 << 20)), 'and the limit is 64 MB.'],
    [withCell('').subarray(0, 400), 'damaged, cut short or locked'],
    [`Name\n${'Newt\n'.repeat(50_001)}`, 'It has more than 50,000 rows'],
    ['['.repeat(100_000), 'It has more than 64 levels of nesting'],
    [
      new Uint8Array(5000).map((_, index) => index * 7),
      'It is not a kind of file that Bothy reads.',
    ],
  ].map(([content, message]) => ({ content, message: `${message}` })),
)('a wrong file changes nothing: $message', async ({ content, message }) => {
  const campaign = newCampaign('bind')
  const before = contents(campaign)
  const paths = [fileOf('good.csv', text(TABLE)), fileOf('bad.csv', content!)]
  await expect(importUnattended(campaign, { paths })).rejects.toThrow(message)
  expect(contents(campaign)).toEqual(before)
})

test.each([
  'Name,Gold\nNewt,"1,200"',
  'Name;Gold\nNewt;1.200',
  'Name;Gold\nNewt;1.200,0',
  'Name;Gold\nNewt;1\u00a0200',
])('%j is twelve hundred', async (table) => {
  const campaign = newCampaign('bind')
  await importFile(campaign, 'a.csv', table)
  expect(everyone(campaign)).toMatchObject([{ sheet: { coins: { gp: 1200 } } }])
})

test('unknown columns are kept as notes and unknown weapons as items, and both reported', async () => {
  const campaign = newCampaign('bind')
  const { warnings } = await importFile(
    campaign,
    'a.csv',
    'Name,Weapon,HABITAT\n"Lucky" Luke,"dagger, eel fork",fens',
  )
  expect(everyone(campaign)).toMatchObject([
    {
      name: '"Lucky" Luke',
      notes: 'Habitat: fens',
      sheet: { gear: [{ name: 'dagger' }, { name: 'eel fork' }] },
    },
  ])
  expect(warnings).toEqual([
    'The column “HABITAT” is not known to these rules, so kept as notes.',
    'Row 2, column “Weapon”: “eel fork” is not in the rules’ lists, so is carried as a plain item.',
  ])
})

test('told to replace, an import updates by name, in one undo step, and leaves the rest of a sheet alone', async () => {
  const campaign = newCampaign('bind')
  await importFile(
    campaign,
    'a.csv',
    'Name,Str,Wits,Weapon,EP,Home\nMarl,1,2,dagger,3,Stannow',
    'party',
  )
  const before = contents(campaign)
  const paths = [
    fileOf('b.csv', 'Name,Str,Weapon,Home\nMARL,2,,Coldharbour\nPib,-2,,'),
    fileOf('c.csv', 'Name,Wits\nPib,1'),
  ]
  await importUnattended(campaign, { paths }, { as: 'party', replaces: true })
  expect(everyone(campaign)).toMatchObject([
    {
      role: 'player',
      notes: 'Home: Coldharbour',
      sheet: { strength: 2, wits: 2, ep: 3, gear: [] },
    },
    { name: 'Pib', role: 'player', sheet: { strength: -2, wits: 1 } },
  ])
  campaign.request('history.undo')
  expect(contents(campaign)).toEqual(before)
})

test('a party member may arrive wounded, and a number that cannot stand is reported', async () => {
  const campaign = newCampaign('bind')
  const { warnings } = await importFile(campaign, 'a.csv', 'Name,Max HP,HP,MP\nMarl,8,5,4', 'party')
  expect(everyone(campaign)).toMatchObject([{ sheet: { wounds: 3, adjust: { hp: 2 } } }])
  expect(warnings).toEqual(['Row 2, column “MP”: the rest of the row makes MP 0, not 4.'])
})

test.each([
  ['tactics', 'Name,AGI,CON,HP\nOaf,9,3,45', { hp: 45 }],
  ['skirmish', 'Name,HP,Accuracy\nOaf,45,60%', { hp: 45 }],
  ['boothill', 'Name,Strength,Dollars\nOaf,17,"$1,200.50"', { strength: 17 }],
  ['mythos', 'Name,CR,Limit\nOaf,12,9', { cr: 12 }],
])('a table for %s uses that game’s columns', async (id, cells, stats) => {
  const campaign = newCampaign(id)
  expect((await importFile(campaign, 'a.csv', cells)).warnings).toEqual([])
  const table = campaign.dispatcher.draft()
  expect(table.ruleset.views.stats(table, table.characters('template')[0]!)).toMatchObject(stats)
})

test('a refusal names its file once', async () => {
  await expect(importFile(newCampaign('bind'), 'cut.png', PNG.subarray(0, 50))).rejects.toThrow(
    /^cut.png: It is damaged/,
  )
})

test('a number with a remark is taken, and one on another scale is kept as a note', async () => {
  const [skirmish, bind] = [newCampaign('skirmish'), newCampaign('bind')]
  await importFile(skirmish, 'a.csv', 'Name,Hit Points:,Dodge:\nEel king,18 (4d8),12')
  const table = skirmish.dispatcher.draft()
  const [king] = table.characters('template')
  expect([table.ruleset.views.stats(table, king!).hp, king!.notes]).toEqual([
    18,
    'Hit points: 18 (4d8)',
  ])
  const { warnings } = await importFile(bind, 'a.csv', 'Name,Speed\nEel king,30 ft.')
  expect(everyone(bind)).toMatchObject([{ notes: 'Speed: 30 ft.', sheet: { speed: 0 } }])
  expect(warnings[0]).toContain('“30 ft.” is not how these rules give Speed')
})

test('a name is found inside a wrapper', async () => {
  const campaign = newCampaign('bind')
  await importFile(campaign, 'a.json', '[{"pk": 1, "fields": {"name": "Eel", "strength": 2}}]')
  expect(everyone(campaign)).toMatchObject([{ name: 'Eel', sheet: { strength: 2 } }])
})

test('another game’s numbers are kept as notes, and stand in for no built-in', async () => {
  const campaign = newCampaign('bind')
  const { warnings } = await importFile(
    campaign,
    'srd.csv',
    'Name,Str,Con,Wis,AC\nWolf,12,12,12,13',
  )
  expect(warnings[0]).toContain('It looks like another game’s')
  expect(everyone(campaign)).toMatchObject([
    { name: 'Wolf (srd)', notes: expect.stringContaining('Str: 12'), sheet: { strength: 0 } },
  ])
  const large = await importFile(campaign, 'b.csv', 'Name,Str,Dex\nEel king,16,14')
  expect(large.warnings).toEqual([
    expect.stringContaining('as much as Strength 16 or Dexterity 14'),
  ])
})

test.each([
  ['songs.json', '[{"name": "Greensleeves", "artist": "Anon"}]'],
  ['songs.csv', '#,Title,Artist\n1,Greensleeves,Anon\n2,Barbara Allen,Anon'],
  ['app.json', '{"tabs": [{"name": "Home"}], "panes": [{"x": 0, "y": 1}, {"x": 2, "y": 5}]}'],
])('%s is taken for nothing', async (name, content) => {
  await expect(importFile(newCampaign('bind'), name, content)).rejects.toThrow('--as bestiary')
})

test('a list of prices is taken for items, and not for creatures', async () => {
  const prices = 'Name,Weight,Cost,Shop\nRope,2,5,Chandler'
  expect((await importFile(newCampaign('bind'), 'prices.csv', prices)).kind).toBe('items')
})

test('a range does not make creatures into a random table', async () => {
  expect(
    (await importFile(newCampaign('bind'), 'a.csv', 'Name,Str,Range\nNewt,1,2\nEel,0,6')).kind,
  ).toBe('creatures')
})

test('what nothing marks can be named by hand', async () => {
  const campaign = newCampaign('bind')
  const cells = 'Name,Habitat\nEel,fens'
  for (const [as, kind] of [
    ['bestiary', 'creatures'],
    ['table', 'table'],
    ['notes', 'notes'],
  ] as const)
    expect((await importFile(campaign, 'a.csv', cells, as)).kind).toBe(kind)
})

test('a cell merged downwards speaks for each row, and a chart’s tab is passed over', async () => {
  const rows = [
    ['Name', 'Race', 'Str'],
    ['Ash', 'Elf', 1],
    ['Birch', null, 2],
  ]
  const merges = [{ startRow: 1, endRow: 2, startCol: 1, endCol: 1 }]
  const parts = unzipSync(
    await writeXlsx({
      sheets: [
        { name: 'Chart', rows: [[1]] },
        { name: 'Foes', rows, merges },
      ],
    }),
  )
  const links = 'xl/_rels/workbook.xml.rels'
  parts[links] = strToU8(strFromU8(parts[links]!).replace('/worksheet"', '/chartsheet"'))
  const campaign = newCampaign('bind')
  expect((await importFile(campaign, 'a.xlsx', zipSync(parts))).warnings).toEqual([])
  expect(everyone(campaign)).toMatchObject([{ sheet: { race: 'elf' } }, { sheet: { race: 'elf' } }])
})
