import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkCampaign } from '@main/campaign/check'
import { createCampaign } from '@main/campaign/open'
import { newCampaign, reopened, scratchFolder, type } from '@main/campaign/testing/campaigns'
import { readInputs } from '@main/formats/read-inputs'
import { checkedGame } from '@main/rules'
import { exportArchive } from '../export/archive'
import { checkGameAt, saveGameFile } from '../game-file'
import { stageImport } from './stage-import'
import { fileOf, importFile } from './testing'

const MOOR = `
name: Moor
gauges: { hp: { default: 6 } }
fields: { grit: { default: 1 } }
coins: { shells: { worth: 1 } }
items: { fields: { edge: {} } }
sample: { party: { Pib: { grit: 3, gear: 'flint (edge 2), 5 shells' } } }
`

function playingMoor(sample = true) {
  const path = join(scratchFolder(), 'moor.bothy')
  const campaign = createCampaign(path, {
    ruleset: checkedGame(MOOR).ruleset,
    name: 'Test',
    sample,
  })
  onTestFinished(() => campaign.close())
  return campaign
}

function pib({ dispatcher }) {
  const table = dispatcher.draft()
  return table.ruleset.views.stats(table, table.characters('player')[0])
}

const WITHOUT_GRIT = MOOR.replace('grit: { default: 1 }', 'luck: { default: 2 }')
  .replace('grit: 3, ', '')
  .replace('default: 6', 'default: 9')

test('a changed file shows what it will change, and is one undo step that survives a restart', async () => {
  let campaign = playingMoor()
  const parts = await readInputs({ paths: [fileOf('moor.yaml', WITHOUT_GRIT)] })
  const staged = await stageImport(campaign, parts)
  expect(Object.fromEntries(staged.parts[0].facts)).toMatchObject({
    Fields: 'Gone: Grit. New: Luck.',
    Characters: 'Pib: Max Hp 6 → 9 and Hp 6 → 9.',
  })
  expect(staged.parts[0].warnings[0]).toContain('under Grit is kept')
  expect(pib(campaign)).toEqual({ hp: 6, maxHp: 6, grit: 3 })

  staged.commit()
  expect(pib(campaign)).toEqual({ hp: 9, maxHp: 9, luck: 2 })
  campaign = reopened(campaign)
  campaign.request('history.undo')
  expect(pib(campaign)).toEqual({ hp: 6, maxHp: 6, grit: 3 })
})

test('the values of a removed field return with it, even after play', async () => {
  const campaign = playingMoor()
  await importFile(campaign, 'moor.yaml', WITHOUT_GRIT)
  type(campaign, 'pib takes 4')
  await importFile(campaign, 'moor.yaml', MOOR)
  expect(pib(campaign)).toMatchObject({ hp: 5, grit: 3 })
})

test.each([
  [MOOR.replace('shells: {', 'beads: {'), '“shells” of Pib'],
  [MOOR.replace('edge: {}', ''), '“edge” of Pib'],
  [MOOR.replace('default: 6', 'default: six'), 'Line 3: “default” should be a number'],
])('a file that is wrong, or would lose something, changes nothing', async (source, message) => {
  const campaign = playingMoor()
  await expect(importFile(campaign, 'moor.yaml', source)).rejects.toThrow(message)
  expect(campaign.dispatcher.ruleset.source).toBe(MOOR)
})

test('a built-in ruleset takes no game file', async () => {
  await expect(importFile(newCampaign('bind'), 'moor.yaml', MOOR)).rejects.toThrow(
    'start a new campaign',
  )
})

test('an archive brings its own version of the game, and what only that has a place for', async () => {
  const [source, target] = [playingMoor(), playingMoor(false)]
  const changed = MOOR.replace('shells: {', 'pearls: { worth: 9 }, shells: {')
  await importFile(source, 'moor.yaml', changed)
  type(source, 'pib gets 2 pearls')
  await importFile(target, 'moor.json', (await exportArchive(source, 'json')).content)
  expect(target.dispatcher.ruleset.source).toBe(changed)
  expect(target.dispatcher.draft().characters('player')[0].sheet.coins).toEqual({
    pearls: 2,
    shells: 5,
  })
  expect(checkCampaign(target)).toEqual([])
})

test('a saved game file names the schema beside it, and checks as sound', () => {
  const folder = scratchFolder()
  saveGameFile(join(folder, 'mine.yaml'), newCampaign('plain').dispatcher.ruleset.source)
  const [, schema] = /\$schema=(.+)/.exec(readFileSync(join(folder, 'mine.yaml'), 'utf8'))
  expect(JSON.parse(readFileSync(join(folder, schema), 'utf8')).required).toEqual([
    'name',
    'gauges',
  ])
  expect(checkGameAt(join(folder, 'mine.yaml')).verdict).toBe(
    'mine.yaml is sound, and 1 example plays as written.',
  )
})
