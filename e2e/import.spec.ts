import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'

function write(gm: Gm, name: string, content: string) {
  writeFileSync(gm.path(name), content)
  return gm.path(name)
}

/** A drag from the desktop, as the system delivers it. */
async function drop(gm: Gm, ...files: string[]) {
  const session = await gm.page.context().newCDPSession(gm.page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 20, data })
  }
}

async function paste(gm: Gm, text: string) {
  await gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await gm.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.paste(),
  )
}

const dialogOf = (gm: Gm) => gm.page.getByRole('dialog', { name: 'Import' })

test('a GM drops a table, corrects its matching, pastes more, and undoes it', async ({ gm }) => {
  await gm.newCampaign('BIND')
  const dialog = dialogOf(gm)
  await drop(
    gm,
    write(
      gm,
      'fens.csv',
      'Fen beasts\nName;Might;Dex;Habitat\nBog lurker;3;−1;pools\nEel;1;quick;\nNewt;-2;2;',
    ),
  )
  await expect(dialog.getByRole('region', { name: 'Left out' })).toContainText(
    'Row 4, column “Dex”: Dexterity must be a number, not “quick”.',
  )
  await expect(dialog.getByRole('region', { name: 'Worth knowing' })).toContainText(
    '“Might” and “Habitat” are not known',
  )
  await dialog.getByLabel('Read Might as').selectOption('Strength')
  await dialog.getByRole('checkbox', { name: 'Row 5' }).uncheck()
  await gm.button('Import 1 creature').click()
  await expect(gm.log).toContainText('Imported 1 creature.')
  const lurker = () =>
    JSON.parse(gm.cli('show', 'Test.bothy', '--json').stdout).bestiary.filter(
      ({ name }) => name === 'Bog lurker',
    )
  expect(lurker()).toMatchObject([{ stats: { maxHp: 9 } }])

  await gm.bar.focus()
  await paste(gm, 'Name\tStrength\nBog lurker\t4\n')
  await expect(gm.button('Import 1 creature')).toBeFocused()
  await expect(dialog).toContainText('“Bog lurker (imported)”')
  await dialog.getByRole('checkbox', { name: 'Replace by name' }).check()
  await expect(dialog).toContainText('1 creature: replaced')
  await gm.button('Import 1 creature').press('Enter')
  await expect(dialog).toBeHidden()
  expect(lurker()).toMatchObject([{ stats: { maxHp: 10 } }])
  await gm.undo()
  await expect.poll(lurker).toMatchObject([{ stats: { maxHp: 9 } }])

  await paste(gm, '1-2 Mist\n3-6 Wolves')
  await dialog.getByLabel('Name').fill('Fens')
  await gm.button('Import the table “Fens”').click()
  await expect(gm.log).toContainText('Imported the table “Fens”.')

  const resolution = { map_size: { x: 4, y: 3 }, pixels_per_grid: 70 }
  await gm.willOpen(write(gm, 'cave.uvtt', JSON.stringify({ resolution })))
  await gm.goTo('Battle')
  await gm.button('Map from a file…').first().click()
  await expect(gm.button(/^Undo Import the map/)).toBeVisible()

  await drop(
    gm,
    write(gm, 'Finds.md', '# Finds\n\n| d2 | Find |\n|-|-|\n| 1 | Rope |\n| 2 | Key |'),
  )
  await expect(gm.button('Import 1 note')).toBeFocused()
  await gm.button('Random table').click()
  await gm.button('Import the table “Finds”').click()
  await expect(dialog).toBeHidden()

  await drop(
    gm,
    write(
      gm,
      'horde.csv',
      `Name,Weapon\n${Array.from({ length: 50_000 }, (_, n) => `Rat ${n},dagger`).join('\n')}`,
    ),
  )
  await expect(dialog.getByRole('progressbar', { name: 'Checking horde' })).toBeVisible()
  await gm.button('Cancel').click()
  await expect(gm.button(/^Undo Import the table/)).toBeVisible()
})

test('a file of a folder is taken as something else, and a chapter as rooms', async ({ gm }) => {
  await gm.newCampaign('BIND')
  const dialog = dialogOf(gm)
  mkdirSync(gm.path('vault'))
  write(gm, 'vault/Finds.md', '| d2 | Find |\n|-|-|\n| 1 | Rope |\n| 2 | Lamp |')
  const chapter = write(gm, 'vault/Mill.md', '## 1. Hall\nCold.\n\n## 2. Cellar\nWet.')
  await drop(gm, gm.path('vault'))
  await dialog.getByLabel('Take one file as something else').selectOption('Finds.md')
  await gm.button('Random table', dialog).click()
  await gm.button('Import 1 note and the table “Finds”').waitFor()
  await gm.button('Cancel', dialog).click()

  await drop(gm, chapter)
  await gm.button('Make 2 rooms of it instead…').click()
  await gm.button('Make 2 rooms').click()
  await expect(gm.log).toContainText('“Mill” is keyed with 2 rooms.')
})

test('the welcome screen opens a campaign that is dropped on it', async ({ gm }) => {
  gm.cli('new', 'fens.bothy', '--ruleset', 'bind')
  await gm.launch()
  await expect(gm.button('New campaign')).toBeVisible()
  await drop(gm, write(gm, 'fens.csv', 'Name\nEel'))
  await expect(gm.page.getByRole('alert')).toContainText('Start or open a campaign first')
  await drop(gm, gm.path('fens.bothy'))
  await expect(gm.bar).toBeVisible()
})

test('a party and notes go in together, and the campaign comes back from its archive', async ({
  gm,
}) => {
  await gm.newCampaign('Boot Hill')
  mkdirSync(gm.path('notes'))
  write(gm, 'notes/saloon.md', '# The Saloon\nAsk for [[Kit]].')
  await gm.willOpen(write(gm, 'posse.json', '[{"name": "Kit", "speed": 80}]'), gm.path('notes'))
  await gm.button('Import…').click()
  await gm.button('Choose files…').click()
  await expect(gm.button('Import 1 character and 1 note')).toBeFocused()
  await gm.button('Bestiary', dialogOf(gm)).click()
  await expect(gm.button('Import 1 creature and 1 note')).toBeVisible()
  await gm.button('Posse', dialogOf(gm)).click()
  await gm.button('Import 1 character and 1 note').click()
  await expect(gm.card('Kit')).toBeVisible()

  await gm.menu('export-data')
  const table = await gm.willSaveAs('posse.csv')
  await gm.button('CSV').click()
  await gm.button('Save the table…').click()
  await expect(gm.page.getByText('Saved posse.csv.')).toBeVisible()
  expect(readFileSync(table, 'utf8')).toMatch(/^\ufeffName,.*\r\nKit,/)
  const archive = await gm.willSaveAs('all.zip')
  await gm.button('Save the archive…').click()
  await expect(gm.page.getByText('Saved all.zip.')).toBeVisible()
  await gm.page.keyboard.press('Escape')

  await test.step('an export outlasts another, and an import that is begun and dropped', async () => {
    await gm.willSaveAs('again.zip')
    const done = await gm.page.evaluate(async () => {
      const { request } = window.bothy
      const exports = [request('export.archive'), request('export.archive')]
      await request('import.read', { text: 'A note' })
      await request('import.cancel')
      return Promise.all(exports)
    })
    expect(done.map(({ value }) => value?.name)).toEqual(['again.zip', 'again.zip'])
  })

  await gm.undo()
  await expect(gm.card('Kit')).toBeHidden()
  await drop(gm, archive)
  await gm.button('Open it as its own campaign').click()
  await expect(gm.card('Kit')).toBeVisible()
  await expect(gm.log).toContainText('Imported 1 character and 1 note.')
})

test('the command line gives a line for each input, or one line and an unchanged file', ({
  gm,
}) => {
  gm.cli('new', 'a.bothy', '--ruleset', 'bind')
  write(gm, 'troupe.csv', 'Name,Str\nMarl,1')
  write(gm, 'bad.csv', 'Name,Str\nPib,weak')
  write(
    gm,
    'cave.uvtt',
    JSON.stringify({ resolution: { map_size: { x: 4, y: 3 }, pixels_per_grid: 70 } }),
  )
  const before = readFileSync(gm.path('a.bothy'))
  expect(gm.cli('import', 'a.bothy', 'cave.uvtt', 'bad.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'bad.csv: Row 2, column “Str”: Strength must be a number, not “weak”.\n',
  })
  expect(readFileSync(gm.path('a.bothy')).equals(before)).toBe(true)

  const { stdout } = gm.cli(
    'import',
    'a.bothy',
    'troupe.csv',
    'cave.uvtt',
    '--as',
    'party',
    '--json',
  )
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { kind: 'creatures', warnings: [] },
    { kind: 'map', columns: 4, rows: 3, pixelsPerCell: 70 },
  ])
  expect(JSON.parse(gm.cli('show', 'a.bothy', '--json').stdout).party).toMatchObject([
    { name: 'Marl', stats: { hp: 7 } },
  ])
})
