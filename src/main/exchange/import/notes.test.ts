import { createHash } from 'node:crypto'
import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Campaign } from '@main/campaign/campaign'
import { notes } from '@main/campaign/pages/notes'
import { newCampaign } from '@main/campaign/testing/campaigns'
import { folderOf, importFile, PNG } from './testing'
import { importUnattended } from './unattended'

const PICTURE = `/picture/${createHash('sha256').update(PNG).digest('hex')}`

const notesIn = ({ dispatcher }: Campaign) => dispatcher.draft().records.all(notes)

test('a folder of notes keeps its links and pictures, and importing again updates it', async () => {
  const campaign = newCampaign('bind')
  const folder = folderOf({
    'People/miller.md':
      '---\ntitle: Old Tam\naliases: [The Miller]\nage: 071\n---\nLives in [the village](../Places/Stannow%20Green.md#mill).\n\n![Tam](../art/tam%20face.png)',
    'Places/Stannow Green.md':
      '\ufeff# Stannow Green\r\n\r\n[[miller]] or [[The Miller|he]], ![[tam face.png|200]], `[[miller]]`, [[Nowhere]].',
    'art/tam face.png': PNG,
    'prices.pdf': '%PDF-',
    '.obsidian/app.json': '{}',
  })
  for (let time = 0; time < 2; time++) {
    expect(await importUnattended(campaign, { paths: [folder] })).toEqual([
      {
        kind: 'notes',
        summary: '2 notes',
        warnings: ['prices.pdf is not a note or a picture in one, and was left out.'],
      },
    ])
  }
  expect(notesIn(campaign)).toMatchObject([
    {
      title: 'Old Tam',
      kind: 'person',
      audience: 'gm',
      body: `Lives in [[Stannow Green#mill|the village]].\n\n![Tam](${PICTURE})`,
      aliases: ['The Miller'],
      folder: 'People',
      properties: 'age: 071',
    },
    {
      title: 'Stannow Green',
      kind: 'place',
      body: `[[Old Tam|miller]] or [[Old Tam|he]], ![200](${PICTURE}), \`[[miller]]\`, [[Nowhere]].`,
    },
  ])
  expect(campaign.dispatcher.store.pictures.bytes(PICTURE.slice(-64))).toEqual(PNG)
})

test('no path, link or address is followed out of the folder', async () => {
  const campaign = newCampaign('bind')
  const outer = folderOf({
    'private.png': PNG,
    'private.md': '# Private',
    'notes/first.md': 'First',
  })
  const body = `![](../private.png) ![](${outer}/private.png) ![](link.png) ![](file://${outer}/private.png) ![](https://example.invalid/a.png) [a](../private.md)`
  const folder = join(outer, 'notes')
  symlinkSync(join(outer, 'private.png'), join(folder, 'link.png'))
  symlinkSync(join(outer, 'private.md'), join(folder, 'link.md'))
  writeFileSync(join(folder, 'first.md'), body)
  const [report] = await importUnattended(campaign, { paths: [folder] })
  expect(report!.warnings).toHaveLength(7)
  expect(notesIn(campaign)).toMatchObject([{ title: 'first', body }])
  expect(campaign.dispatcher.store.pictures.hashes()).toEqual([])
})

test('one file is one note, whatever its first line looks like', async () => {
  const campaign = newCampaign('bind')
  const bodies = [
    '[Tam](https://example.invalid) says, no',
    '1. Find Tam\n2. Ask him',
    '---\n\nA rule: [not\n\n---\nproperties',
  ]
  for (const [index, body] of bodies.entries()) await importFile(campaign, `Note ${index}.md`, body)
  expect(notesIn(campaign).map(({ body }) => body)).toEqual(bodies)
})

test('a read-me does not make a pack of maps into a folder of notes', async () => {
  const folder = folderOf({ 'README.md': 'Free to use.', 'cave.png': PNG, 'a.csv': 'Name\nEel' })
  expect(await importUnattended(newCampaign('bind'), { paths: [folder] })).toMatchObject([
    { summary: '1 creature, the map “Cave” and 1 note' },
  ])
})

test('another program’s campaign.json does not make a folder of notes into an archive', async () => {
  const folder = folderOf({ 'Tam.md': 'A miller.', 'campaign.json': '{"theme": "dark"}' })
  expect(await importUnattended(newCampaign('bind'), { paths: [folder] })).toMatchObject([
    { summary: '1 note', warnings: [expect.stringContaining('campaign.json')] },
  ])
})
