import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { notes } from '@main/campaign/pages/notes'
import { randomTables } from '@main/campaign/road/calendar-records'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { everyone, folderOf, importFile } from './testing'
import { importUnattended } from './unattended'

const all = (campaign, kind) => campaign.dispatcher.draft().records.all(kind)

const KINDS = [
  {
    file: 'Inn.md',
    content: (word) => `# Recap\n${word}`,
    read: (campaign) => all(campaign, notes).map(({ title, body }) => [title, body.slice(8)]),
  },
  {
    file: 'Inn.txt',
    content: (word) => `1-6 ${word}`,
    read: (campaign) => all(campaign, randomTables).map(({ name, rows }) => [name, rows[0].text]),
  },
  {
    file: 'Inn.csv',
    content: (word) => `Name,Notes\nInn,${word}`,
    read: (campaign) => everyone(campaign).map(({ name, notes }) => [name, notes]),
  },
]

test.each(KINDS)(
  '$file is replaced only by itself, and says so',
  async ({ file, content, read }) => {
    const campaign = newCampaign('bind')
    const folder = folderOf({ [`Ashby/${file}`]: '', [`Brill/${file}`]: '', [`Copy/${file}`]: '' })
    async function bring(town, word, options = {}) {
      const path = join(folder, town, file)
      writeFileSync(path, content(word))
      return (await importUnattended(campaign, { paths: [path] }, options))[0]!.warnings
    }
    expect(await bring('Ashby', 'ale')).toEqual([])
    expect(await bring('Brill', 'mead')).toEqual([expect.stringContaining('“Inn (Brill)”')])
    expect(await bring('Brill', 'mead')).toEqual([])
    expect(await bring('Copy', 'ale')).toEqual([])
    expect(await bring('Brill', 'wine')).toEqual([
      expect.stringMatching(/^Replaces “Inn \(Brill\)”/),
    ])
    expect(read(campaign)).toEqual([
      ['Inn', 'ale'],
      ['Inn (Brill)', 'wine'],
    ])
    expect(await bring('Copy', 'milk', { replaces: true })).toEqual(['Replaces “Inn”.'])
    expect(read(campaign)).toEqual([
      ['Inn', 'milk'],
      ['Inn (Brill)', 'wine'],
    ])
  },
)

test('a note is the same note whether it comes alone or in its folder, and links follow it', async () => {
  const campaign = newCampaign('bind')
  const folder = folderOf({
    'Ashby/Inn.md': 'Ale',
    'Brill/Inn.md': 'Mead',
    'Way.md': '[[Brill/Inn]] [[Ashby/Inn]]',
  })
  await importUnattended(campaign, { paths: [join(folder, 'Brill/Inn.md')] })
  await importUnattended(campaign, { paths: [folder] })
  expect(all(campaign, notes).map(({ title, body }) => [title, body])).toEqual([
    ['Inn', 'Mead'],
    ['Inn (Ashby)', 'Ale'],
    ['Way', '[[Inn|Brill/Inn]] [[Inn (Ashby)|Ashby/Inn]]'],
  ])
})

test.each([
  ['a.csv', 'Name,Str\nWolf,3', 'Wolf'],
  ['Strange plants.txt', '1-6 Moss', 'Strange plants'],
])('%s names the built-in that it stands in for', async (file, content, name) => {
  expect((await importFile(newCampaign('bind'), file, content)).warnings).toEqual([
    `Takes the place of the built-in “${name}”, until you remove yours.`,
  ])
})

test('two tables of one name in one file are both kept, however often it is imported', async () => {
  const campaign = newCampaign('bind')
  const paths = [
    join(folderOf({ 'npcs.csv': 'd2,Name\n1,Ash\n2,Oak\nd2,Name\n1,Eel\n2,Pike' }), 'npcs.csv'),
  ]
  for (let time = 0; time < 2; time++) await importUnattended(campaign, { paths })
  expect(all(campaign, randomTables).map(({ name, rows }) => [name, rows[0].text])).toEqual([
    ['Name', 'Ash'],
    ['Name (npcs)', 'Eel'],
  ])
})
