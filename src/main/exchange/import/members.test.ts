import { expect, test } from 'vitest'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { readInputs } from '@main/formats/read-inputs'
import { stageImport } from './stage-import'
import { fileOf, folderOf } from './testing'

const TABLE = '| d2 | Find |\n|-|-|\n| 1 | Rope |\n| 2 | Lamp |'

const previewOf = async (path, kinds = {}) =>
  (await stageImport(newCampaign('bind'), await readInputs({ paths: [path], kinds }))).parts

const outcomes = (parts) => parts.map(({ member, summary }) => [member, summary])

test('one file of a folder is taken as something else, and the others stay as they were', async () => {
  const folder = folderOf({ 'a.txt': '1 Rope\n2 Lamp', 'b.txt': '1 Fog\n2 Rain' })
  expect((await previewOf(folder))[0].destination.options).toContain('notes')
  expect(outcomes(await previewOf(folder, { '0/a.txt': 'notes' }))).toEqual([
    ['a.txt', '1 note'],
    ['b.txt', 'the table “b”'],
  ])
})

test('a note of a vault, or a file that it would leave out, is taken on its own', async () => {
  const vault = folderOf({
    'Mill.md': 'Wet.',
    'Finds.md': TABLE,
    'Foes.csv': 'Name,Strength\nNab,1',
  })
  expect((await previewOf(vault))[0].members).toEqual(['Finds.md', 'Foes.csv', 'Mill.md'])
  const parts = await previewOf(vault, { '0/Finds.md': 'table', '0/Foes.csv': 'apart' })
  expect(outcomes(parts)).toEqual([
    [undefined, '1 note'],
    ['Finds.md', 'the table “Finds”'],
    ['Foes.csv', '1 creature'],
  ])
  expect(parts[0].warnings).toEqual([])
})

test.each([
  ['## 1. Hall\nCold.\n\n## 2. Cellar\nWet.', 2],
  ['Bring:\n\n1. Rope\n2. A lamp', undefined],
])('the note %j is offered as %s rooms', async (text, rooms) => {
  const [{ chapter }] = await previewOf(fileOf('Mill.md', text))
  expect(chapter?.rooms).toBe(rooms)
})
