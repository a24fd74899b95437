import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import type { Campaign } from '@main/campaign/campaign'
import { checkCampaign } from '@main/campaign/check'
import { act, contents, newCampaign, type } from '@main/campaign/testing/campaigns'
import { rulesets } from '@main/rules'
import { pictureMarkdown } from '@shared/markdown/references'
import type { Ref } from '@shared/ref'
import { exportAdventure } from '../export/adventure'
import { importFile, PNG } from './testing'

const zipOf = async (campaign: Campaign, only?: Ref) =>
  (await exportAdventure(campaign, only)).content
const textsIn = (zip: Uint8Array) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]),
  )
const follow = (campaign: Campaign, name: string): Ref => {
  const { kind, id } = campaign.request('record.follow', { name })!
  return { kind, id }
}
const pageOf = (campaign: Campaign, name: string) =>
  campaign.request('page.view', { ref: follow(campaign, name) })!.text

function write(campaign: Campaign, title: string, text: string) {
  const id = campaign.request('note.create', { title })
  campaign.request('page.write', { ref: { kind: 'note', id }, text })
}

/** A thread that leads to a map with one room and to a note with a picture, and a stray note. */
function heist() {
  const campaign = newCampaign('bind')
  const { store } = campaign.dispatcher
  const hash = store.transaction(() =>
    store.pictures.add(PNG, { type: 'image/png', width: 2, height: 1 }),
  )
  write(campaign, 'Fence', `Buys anything. ${pictureMarkdown(hash)}`)
  write(campaign, 'Weather', 'Wet.')
  campaign.request('rooms.key', {
    scene: null,
    text: '# Mint\n\nCoin is struck here.\n\n## 1. Vault\n\n2 [[Goblin]]\n\n- [ ] Alarm\n\n## 2. Yard\n\nMud.',
  })
  const id = campaign.request('thread.create', { title: 'The heist' })
  campaign.request('page.write', {
    ref: { kind: 'thread', id },
    text: 'Rob the [[Vault]] for the [[Fence]].',
  })
  campaign.request('thread.set', { id, clock: { steps: 4, secondsAStep: 600 } })
  return { campaign, hash }
}

test.each(rulesets)(
  'the sample of $id arrives whole, and leaves again the same',
  async ({ id }) => {
    const zip = await zipOf(newCampaign(id, { sample: true }))
    const campaign = newCampaign(id)
    const { warnings } = await importFile(campaign, 'a.zip', zip)
    expect([warnings, checkCampaign(campaign)]).toEqual([[], []])
    expect(campaign.request('party.view').members).toEqual([])
    expect(textsIn(await zipOf(campaign))).toEqual(textsIn(zip))
  },
)

test('play leaves no mark on an adventure, and writing done meanwhile does', async () => {
  const { campaign } = heist()
  campaign.request('character.create', { name: 'Marl', role: 'player' })
  const vault = follow(campaign, 'Vault')
  const guard = campaign.request('person.create', { name: 'Guard' })
  campaign.request('person.put', { id: guard, at: vault })
  const before = textsIn(await zipOf(campaign))

  type(
    campaign,
    'start heist',
    'reveal heist',
    'enter vault',
    'fight',
    'guard -2 hp',
    'goblin 1 -30 hp',
  )
  campaign.request('page.tick', { ref: vault, task: 0, isDone: true })
  act(campaign, 'end-fight', { clear: true })
  type(campaign, 'person Hob, cook', 'promise pay Hob', 'wait 1 hour', 'close heist')
  const { content, warnings } = await exportAdventure(campaign)
  expect(textsIn(content)).toEqual(before)
  expect(warnings.join()).toMatch(/Left out.*“Pay Hob”.*“Hob”/)

  campaign.request('page.write', { ref: follow(campaign, 'Hob'), text: 'He saw it all.' })
  expect(textsIn(await zipOf(campaign))['pages/People/Hob.md']).toBe('He saw it all.')
})

test('one thread takes all that it refers to, as Markdown that can be edited in the zip', async () => {
  const { campaign, hash } = heist()
  const files = unzipSync(await zipOf(campaign, follow(campaign, 'The heist')))
  expect(Object.keys(files).sort()).toEqual([
    'adventure.json',
    'pages/Maps/Mint.md',
    'pages/Notes/Fence.md',
    'pages/Quests/The heist.md',
    'pages/Rooms/Vault.md',
    'pages/Rooms/Yard.md',
    `pictures/${hash}.png`,
  ])
  expect(strFromU8(files['pages/Notes/Fence.md']!)).toContain(`(../../pictures/${hash}.png)`)

  const other = newCampaign('bind')
  await importFile(
    other,
    'a.zip',
    zipSync({ heist: { ...files, 'pages/Rooms/Yard.md': strToU8('\ufeffDry.\r\nNow.') } }),
  )
  expect([pageOf(other, 'Yard'), pageOf(other, 'Fence')]).toEqual([
    'Dry.\nNow.',
    pageOf(campaign, 'Fence'),
  ])
  expect(other.dispatcher.store.pictures.hashes()).toEqual([hash])
})

describe('in a campaign in play', () => {
  test('it changes nothing that was there, names its clashes, and is one step', async () => {
    const campaign = newCampaign('bind', { sample: true })
    write(campaign, 'fence', 'Of willow.')
    write(campaign, 'Weather', 'Wet.')
    const before = contents(campaign)
    const zip = await zipOf(heist().campaign)
    const { warnings } = await importFile(campaign, 'a.zip', zip)

    expect(contents(campaign)).toMatchObject(before)
    expect(warnings).toEqual([expect.stringMatching(/“Fence” is the name of.*“Fence \(Test\)”/)])
    expect(pageOf(campaign, 'The heist')).toBe('Rob the [[Vault]] for the [[Fence (Test)]].')
    campaign.request('history.undo')
    expect(contents(campaign)).toEqual(before)
  })

  test('importing it again adds nothing, and keeps what the GM has rewritten', async () => {
    const [campaign, zip] = [newCampaign('bind'), await zipOf(heist().campaign)]
    await importFile(campaign, 'a.zip', zip)
    campaign.request('page.write', { ref: follow(campaign, 'Yard'), text: 'Mine.' })
    const before = contents(campaign)
    expect((await importFile(campaign, 'a.zip', zip)).warnings.join()).toMatch(/are kept: “Yard”/)
    expect(contents(campaign)).toEqual(before)
  })
})

test('two that were written by hand may use the same ids', async () => {
  const campaign = newCampaign('bind')
  const { versions } = campaign.dispatcher.registry.format
  for (const name of ['Salt', 'Tin', 'Tin']) {
    const records = {
      thread: { a: { id: 'a', title: name } },
      segment: { b: { id: 'b', threadId: 'a', title: `${name} mine` } },
    }
    const index = {
      format: 'bothy-adventure',
      version: 1,
      name,
      ruleset: 'bind',
      versions,
      records,
    }
    await importFile(campaign, 'adventure.json', JSON.stringify(index))
  }
  const threads = campaign.request('thread.list', { isOpen: true })
  expect(
    threads.map(({ title, segments }) => [title, ...segments.map((each) => each.title)]).sort(),
  ).toEqual([
    ['Salt', 'Salt mine'],
    ['Tin', 'Tin mine'],
  ])
})

test('one that is damaged, oversized or for another game is refused, and changes nothing', async () => {
  const zip = await zipOf(heist().campaign)
  const { 'pages/Rooms/Yard.md': yard, ...files } = unzipSync(zip)
  const withYard = (bytes: Uint8Array, more = {}) =>
    zipSync({ ...files, 'pages/Rooms/Yard.md': bytes, ...more })
  function edited(edit) {
    const index = JSON.parse(strFromU8(files['adventure.json']!))
    edit(index)
    return withYard(yard!, { 'adventure.json': strToU8(JSON.stringify(index)) })
  }
  const campaign = newCampaign('bind')
  const before = contents(campaign)
  for (const [bad, why] of [
    [zip.subarray(0, zip.length - 40), 'damaged, cut short'],
    [zipSync(files), '“pages/Rooms/Yard.md” is not in the adventure'],
    [withYard(new Uint8Array(5 << 20).fill(65)), 'the limit is 4 MB'],
    [edited((index) => (index.ruleset = 'mythos')), 'It is an adventure for'],
    [edited((index) => (index.version = 9)), 'a newer Bothy'],
    [edited((index) => (index.records.clock = { the: { now: 9 } })), 'no place in an adventure'],
    [
      edited((index) => (Object.values(index.records.thread)[0].clock.steps = 0)),
      'thread “The heist” cannot be read',
    ],
  ] as const) {
    await expect(importFile(campaign, 'a.zip', bad)).rejects.toThrow(why)
  }
  expect(contents(campaign)).toEqual(before)
})
