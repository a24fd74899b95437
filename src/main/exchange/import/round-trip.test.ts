import { unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { exportArchive } from '../export/archive'
import { exportCreatures, ownAmong } from '../export/creatures'
import { pictureFile } from '@main/formats/pictures/picture-file'
import { readInputs } from '@main/formats/read-inputs'
import { rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { ROLES } from '@shared/characters'
import { TABLE_FORMATS } from '@shared/imports'
import { Campaign } from '@main/campaign/campaign'
import { bestiary } from '@main/campaign/characters/bestiary'
import { checkCampaign } from '@main/campaign/check'
import { contents, newCampaign } from '@main/campaign/testing/campaigns'
import { actAtRandom } from '@main/campaign/testing/random-play'
import { stageImport } from './stage-import'
import { everyone, importFile, PNG } from './testing'
import { importUnattended } from './unattended'

const AWKWARD = '=SUM(A1) \'+2 \t"x"\r\n e\u0301 _x000D_ <b>&amp; 狼 '

/** A sample that has been played, with the built-in creatures for its own and some awkward text. */
function played(ruleset: string) {
  const random = seeded(8104)
  const campaign = new Campaign(newCampaign(ruleset, { sample: true }).dispatcher.store, random)
  campaign.dispatcher.store.transaction(() => {
    for (let action = 0; action < 30; action++) actAtRandom(campaign, random)
  })
  campaign.dispatcher.transact('Copy', (table) => {
    const copies = bestiary(table).map((creature) => table.add(creature))
    Object.assign(copies[0]!, { name: '-1 @Odd', notes: AWKWARD, pinned: true })
  })
  return campaign
}

const own = ({ dispatcher }: Campaign) =>
  ownAmong(dispatcher.draft().characters(...ROLES)).map(({ id, at, isMet, ...rest }) => rest)

/** A table does not say where anyone is, and those whom one party has met are strangers to another. */
const arrived = (campaign: Campaign) => everyone(campaign).map(({ at, isMet, ...rest }) => rest)

function givePortrait({ dispatcher }: Campaign) {
  return dispatcher.transact(
    'Portrait',
    (table) =>
      (table.characters('template')[0]!.portrait = table.store.pictures.add(
        PNG,
        pictureFile(PNG, ''),
      )),
  )
}

describe.each(rulesets.map(({ id }) => id))('%s', (ruleset) => {
  test('creatures go out and come back with nothing lost, in every format', async () => {
    const [source, target] = [played(ruleset), newCampaign(ruleset)]
    // A table's numbers are final, so they rest on the same sheets only under the same classes.
    target.dispatcher.transact('Same rules', (table) =>
      Object.assign(table.memory as object, source.dispatcher.draft().memory),
    )
    for (const format of TABLE_FORMATS) {
      await importFile(target, `out.${format}`, await exportCreatures(source, format))
      expect(arrived(target), format).toEqual(own(source))
      target.request('history.undo')
    }
    const before = everyone(source)
    await importFile(source, 'out.csv', await exportCreatures(source, 'csv'))
    expect(everyone(source)).toEqual(before)
  })

  test('the template imports without a warning', async () => {
    const campaign = newCampaign(ruleset)
    const report = await importFile(
      campaign,
      'template.xlsx',
      await exportCreatures(campaign, 'xlsx', 'template'),
    )
    expect(report).toMatchObject({ summary: '2 creatures', warnings: [] })
  })

  test('an archive makes an empty campaign equal, as one undo step', async () => {
    const [source, target] = [played(ruleset), newCampaign(ruleset)]
    const hash = givePortrait(source)
    const empty = contents(target)
    const { content: asJson } = await exportArchive(source, 'json')
    for (const content of [asJson, (await exportArchive(source, 'zip')).content]) {
      expect(await importFile(target, 'archive', content)).toMatchObject({
        kind: 'campaign',
        warnings: [],
      })
      expect(JSON.parse((await exportArchive(target, 'json')).content as string)).toEqual(
        JSON.parse(asJson as string),
      )
      expect(everyone(target)).toEqual(everyone(source))
      expect(target.request('log.latest', { limit: 50 }).map(({ text }) => text)).toEqual(
        source.request('log.latest', { limit: 50 }).map(({ text }) => text),
      )
      expect(target.dispatcher.store.pictures.bytes(hash)).toEqual(PNG)
      expect(checkCampaign(target)).toEqual([])
      target.request('history.undo')
      expect(contents(target)).toEqual(empty)
      expect(target.request('log.latest', { limit: 50 })).toEqual([])
    }
  })
})

test('an exported table holds no formula, and its worked-out numbers follow an edit', async () => {
  const campaign = newCampaign('bind')
  await importFile(campaign, 'a.csv', 'Name,Strength\n=1+1,1')
  const table = (await exportCreatures(campaign, 'csv')) as string
  expect(table).toContain('\n"\'=1+1",,,,1,')
  await importFile(campaign, 'a.csv', table.replace('",,,,1,', '",,,,3,'))
  const state = campaign.dispatcher.draft()
  expect(
    state
      .characters('template')
      .map((each) => [each.name, state.ruleset.views.stats(state, each).maxHp]),
  ).toEqual([['=1+1', 9]])
})

test('creatures are copied from another campaign with their portraits, but not across rulesets', async () => {
  const [source, target] = [played('mythos'), newCampaign('mythos')]
  const hash = givePortrait(source)
  const paths = [source.dispatcher.store.path]
  await importUnattended(target, { paths })
  expect(arrived(target)).toEqual(own(source))
  expect(target.dispatcher.store.pictures.bytes(hash)).toEqual(PNG)
  await expect(importUnattended(newCampaign('bind'), { paths })).rejects.toThrow(
    /campaign of Realms .* one of BIND/,
  )
})

test('an archive never replaces a campaign in play, and a damaged one is refused', async () => {
  const source = played('boothill')
  const hash = givePortrait(source)
  const zip = (await exportArchive(source, 'zip')).content as Uint8Array
  await expect(importFile(source, 'a.zip', zip)).rejects.toThrow('into an empty campaign')
  const { [`pictures/${hash}.png`]: _picture, ...rest } = unzipSync(zip)
  await expect(importFile(newCampaign('boothill'), 'a.zip', zipSync(rest))).rejects.toThrow(
    'is not in the archive',
  )
})

test('an archive’s preview and its faults speak of things as the GM knows them', async () => {
  const { content } = await exportArchive(newCampaign('bind', { sample: true }), 'json')
  const inputParts = await readInputs({ paths: [], text: content as string })
  const { parts } = await stageImport(newCampaign('bind'), inputParts)
  expect(parts[0]!.facts[0]![1]).toMatch(/\d+ handouts/)
  expect(parts[0]!.facts[0]![1]).not.toMatch(/walls|fog/)
  const spoilt = (content as string).replace('"role": "player"', '"role": "hero"')
  await expect(importFile(newCampaign('bind'), 'a.json', spoilt)).rejects.toThrow(
    'The archive’s character “Marl” cannot be read',
  )
})
