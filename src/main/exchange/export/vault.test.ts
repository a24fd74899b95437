import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { Campaign } from '@main/campaign/campaign'
import { notes } from '@main/campaign/pages/notes'
import { newCampaign, scratchFolder } from '@main/campaign/testing/campaigns'
import { folderOf, PNG } from '../import/testing'
import { importUnattended } from '../import/unattended'
import { exportVault } from './vault'

const VAULT = {
  'Mill.md': `Go to [[#Cellar]], [the cellar](#Cellar) or [[Ferry#Toll|the toll]]. ![[Ferry#^key]]

| Who | Face |
|---|---|
| [[Tam]] | ![[face.png\\|A face\\|40]] <img src="art/face.png" width="9"> |

\`\`\`\`ad-note
Ask [[Tam]], [[North/Index]] and [[South/Index|them]].
\`\`\`dataview
[[Tam]]
\`\`\`
\`\`\`\`

## Cellar
%%Damp.%%`,
  'Ferry.md': '# Ferry\n# Ferry\nA flat boat. ^key\n\n## Toll\nTwo pence.',
  'People/miller.md':
    '---\ntitle: "Tam: the miller?"\naliases:\n  - Tam\n# A comment\nhome: "[[Mill]]"\n---\nFloury.',
  'North/Index.md': 'Cold, unlike the [south](../South/Index.md).',
  'South/Index.md': 'Warm. See [[Index]].',
  'art/face.png': PNG,
}

const notesIn = ({ dispatcher }: Campaign) =>
  dispatcher
    .draft()
    .records.all(notes)
    .map(({ id, ...note }) => note)
    .sort((a, b) => (a.title < b.title ? -1 : 1))

function refTo(campaign: Campaign, name: string) {
  const { kind, id } = campaign.request('record.follow', { name })!
  return { kind, id }
}

const textOf = (campaign: Campaign, name: string) =>
  campaign.request('page.view', { ref: refTo(campaign, name) })!.text

const write = (campaign: Campaign, name: string, text: string) =>
  campaign.request('page.write', { ref: refTo(campaign, name), text })

const bring = async (campaign: Campaign, path: string) =>
  (await importUnattended(campaign, { paths: [path] }))[0]!.warnings

async function exported({ dispatcher }: Campaign, folder = join(scratchFolder(), 'Vault')) {
  await exportVault(dispatcher.draft(), folder)
  return folder
}

const markdownIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.md'))
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  )

async function imported(
  files: Parameters<typeof folderOf>[0] = {
    'Inn.md': 'Ale',
    'Way.md': '[[Inn]]',
    'Well.md': 'Dry',
  },
) {
  const [campaign, folder] = [newCampaign('bind'), folderOf(files)]
  await bring(campaign, folder)
  const edit = (path: string, text: string) => writeFileSync(join(folder, path), text)
  return { campaign, folder, edit }
}

test('in, out and in again changes no page, here or in another campaign', async () => {
  const { campaign } = await imported(VAULT)
  const before = notesIn(campaign)
  const mill = textOf(campaign, 'Mill')
  expect(mill).toContain(
    '[[#Cellar]], [[#Cellar|the cellar]] or [[Ferry#Toll|the toll]]. ![[Ferry#^key]]',
  )
  expect(mill).toMatch(
    /\| \[\[Tam: the miller\?\\\|Tam\]\] \| !\[A face\\\|40\]\(\/picture\/\w+\) <img src="\/picture/,
  )
  expect(mill).toContain('[[Index|North/Index]] and [[Index (South)|them]].\n```dataview\n[[Tam]]')

  const out = await exported(campaign)
  const files = markdownIn(out)
  expect(Object.keys(files).sort()).toEqual(Object.keys(VAULT).slice(0, -1).sort())
  expect(files['Mill.md']).toContain('| [[miller\\|Tam]] |')
  expect(readFileSync(join(out, /Pictures\/\w+\.png/.exec(files['Mill.md']!)![0]))).toEqual(PNG)

  await bring(campaign, out)
  expect(notesIn(campaign)).toEqual(before)
  const other = newCampaign('mythos')
  await bring(other, out)
  expect(notesIn(other)).toEqual(before)
  expect(markdownIn(await exported(other))).toEqual(files)
})

test('every kind of page goes out, and an edit made in the vault comes back to it', async () => {
  const campaign = newCampaign('bind', { sample: true })
  const id = campaign.request('handout.create', { title: 'CON', text: '---\nto: Odda\n---\nCome.' })
  const folder = await exported(campaign)
  const before = notesIn(campaign)
  expect(Object.keys(markdownIn(folder))).toContain('People/Reeve Odda.md')
  const path = join(folder, 'Handouts/Untitled CON.md')
  writeFileSync(path, readFileSync(path, 'utf8').replace('Come.', 'Stay.'))

  expect(
    (await bring(campaign, folder)).filter((line) => !line.includes('title of another')),
  ).toEqual(['Replaces “CON”.'])
  expect(campaign.request('page.view', { ref: { kind: 'handout', id } })?.text).toBe(
    '---\nto: Odda\n---\nStay.',
  )
  expect(notesIn(campaign)).toEqual(before)
})

describe('importing again', () => {
  test('takes what changed there, keeps what changed here, and keeps both where both did', async () => {
    const { campaign, folder, edit } = await imported()
    write(campaign, 'Inn', 'Mine')
    write(campaign, 'Well', 'Wet')
    edit('Inn.md', 'Theirs')
    edit('Way.md', 'To the [[Inn]]')
    expect(await bring(campaign, folder)).toEqual([
      '“Inn” was changed both here and in Inn.md. Both are kept: the file’s text is in “Inn (from the vault)”.',
      'Replaces “Way”.',
    ])
    const after = notesIn(campaign)
    expect(after.map(({ body }) => body)).toEqual(['Mine', 'Theirs', 'To the [[Inn]]', 'Wet'])
    expect(await bring(campaign, folder)).toEqual([])
    expect(notesIn(campaign)).toEqual(after)

    edit('Well.md', 'Poisoned')
    expect(await bring(campaign, folder)).toEqual([expect.stringContaining('Both are kept')])
    expect(textOf(campaign, 'Well')).toBe('Wet')
  })

  test('keeps a renaming and a deletion made here', async () => {
    const { campaign, folder, edit } = await imported()
    campaign.request('page.rename', { ref: refTo(campaign, 'Inn'), title: 'Tavern' })
    campaign.request('note.remove', { id: refTo(campaign, 'Well').id })
    edit('Inn.md', 'Mead')
    edit('New.md', '[[Inn#Bar]]')
    expect(await bring(campaign, folder)).toContainEqual(
      expect.stringMatching(/^Deleted here.*“Well”/),
    )
    expect(notesIn(campaign).map(({ title, body }) => `${title}: ${body}`)).toEqual([
      'New: [[Tavern#Bar]]',
      'Tavern: Mead',
      'Way: [[Tavern]]',
    ])
  })

  test('knows a vault that was copied, and a file that was renamed', async () => {
    const { campaign, folder } = await imported()
    const copy = join(scratchFolder(), 'Copy')
    cpSync(folder, copy, { recursive: true })
    writeFileSync(join(copy, 'Inn.md'), 'Mead')
    renameSync(join(copy, 'Well.md'), join(copy, 'Pit.md'))
    await bring(campaign, copy)
    expect(notesIn(campaign).map(({ title, body }) => `${title}: ${body}`)).toEqual([
      'Inn: Mead',
      'Pit: Dry',
      'Way: [[Inn]]',
    ])
  })

  test('never writes over a note that was made here', async () => {
    const campaign = newCampaign('bind')
    campaign.request('note.create', { title: 'Inn' })
    write(campaign, 'Inn', 'Mine')
    expect(await bring(campaign, folderOf({ 'Inn.md': 'Theirs' }))).toEqual([
      expect.stringContaining('is kept'),
    ])
    expect(notesIn(campaign).map(({ body }) => body)).toEqual(['Mine', 'Theirs'])
  })
})

test('an export loses nothing that is only in the folder, and tidies what it wrote', async () => {
  const { campaign, folder, edit } = await imported({ 'Inn.md': '# Inn\r\nAle', 'Well.md': 'Dry' })
  write(campaign, 'Well', 'Wet')
  edit('Inn.md', '# Inn\r\nMead')
  await expect(exported(campaign, folder)).rejects.toThrow(
    'Inn.md has changes that are not in the campaign',
  )
  expect(markdownIn(folder)['Well.md']).toBe('Dry')

  await bring(campaign, folder)
  expect(markdownIn(await exported(campaign, folder))).toEqual({
    'Inn.md': '# Inn\r\nMead',
    'Well.md': 'Wet\n',
  })
  campaign.request('page.rename', { ref: refTo(campaign, 'Well'), title: 'Pit' })
  await exported(campaign, folder)
  expect(existsSync(join(folder, 'Well.md'))).toBe(false)
  edit('Pit.md', 'Deep')
  expect(await bring(campaign, folder)).toEqual(['Replaces “Pit”.'])
})

test('an export that is stopped leaves nothing in the way of the next', async () => {
  const [campaign, folder] = [newCampaign('bind'), scratchFolder()]
  const titles = ['Ferry', 'Mill']
  for (const title of titles) campaign.request('note.create', { title })
  const stopsHalfway = (doing, share) => {
    if (doing === 'Saving the files' && share > 0) throw new Error('Stopped')
  }
  await expect(exportVault(campaign.dispatcher.draft(), folder, stopsHalfway)).rejects.toThrow(
    'Stopped',
  )
  for (const title of titles)
    campaign.request('page.write', { ref: refTo(campaign, title), text: 'Wet.' })
  expect(await exportVault(campaign.dispatcher.draft(), folder)).toBe(2)
})
