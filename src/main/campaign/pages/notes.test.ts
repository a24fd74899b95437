import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import type { Campaign } from '../campaign'
import { newCampaign, type } from '../testing/campaigns'

function write(campaign: Campaign, title: string, body = '') {
  const id = campaign.request('note.create', { title })
  campaign.request('page.write', { ref: { kind: 'note', id }, text: body })
  return id
}

const found = (campaign: Campaign, query: string) =>
  campaign.request('journal.search', { query }).map(({ group, title }) => `${group}: ${title}`)

const follow = (campaign: Campaign, name: string) => campaign.request('record.follow', { name })!

function linkingTo(campaign: Campaign, name: string) {
  const { kind, id } = follow(campaign, name)
  return campaign.request('record.backlinks', { kind, id }).map(({ title }) => title)
}

test('links lead to notes, creatures and scenes, and each knows what links to it', () => {
  const campaign = newCampaign('bind')
  const scene = campaign.request('scene.create', { shape: 'square' })
  campaign.request('scene.set', { scene, settings: { name: 'The cellar' } })
  const inn = write(campaign, 'Café Noir')
  const plot = write(
    campaign,
    'Plot',
    '[[cafe noir|The inn]], [[Goblin]], [[The cellar]], [[Nobody]]',
  )
  write(campaign, 'Aside', 'A goblin, unlinked.')

  expect(follow(campaign, 'cafe noir')).toEqual({
    kind: 'note',
    id: inn,
    noun: 'note',
    title: 'Café Noir',
  })
  expect([follow(campaign, 'Goblin').noun, follow(campaign, 'The cellar').noun]).toEqual([
    'creature',
    'map',
  ])
  expect(campaign.request('note.view', { id: plot })?.unwritten).toEqual(['Nobody'])
  for (const name of ['Café Noir', 'Goblin', 'The cellar']) {
    expect(linkingTo(campaign, name)).toEqual(['Plot'])
  }
})

test('renaming a note keeps the links to it, and no two notes share a title', () => {
  const campaign = newCampaign('bind')
  const inn = write(campaign, 'Inn')
  const plot = write(campaign, 'Plot', '[[inn|there]] and [[Inn#cellar]] but not [[Innkeeper]]')
  campaign.request('page.rename', { ref: { kind: 'note', id: inn }, title: 'plot' })
  expect(campaign.request('page.view', { ref: { kind: 'note', id: plot } })?.text).toBe(
    '[[plot 2|there]] and [[plot 2#cellar]] but not [[Innkeeper]]',
  )
})

test('notes are listed by folder, and found by an alias or a tag', () => {
  const campaign = newCampaign('bind')
  const set = (title: string, body: string, more: object) =>
    campaign.request('note.set', { id: write(campaign, title, body), ...more })
  set('Tam', 'A miller.', {
    folder: 'Town/ People/',
    aliases: ['Old Man'],
    properties: 'tags: [npc/ally]',
  })
  set('Mill', 'No npc here.', { folder: 'Town' })
  set('Plot', 'An #npc lies.', { folder: 'Town hall' })
  const listed = (query: string, open: string[] = []) =>
    campaign
      .request('note.list', { query, most: 9, open })
      .shelves.map(({ name, notes }) => [name, ...notes.map(({ title }) => title)].join(' '))
  expect(listed('')).toEqual(['Town', 'Town hall'])
  expect(listed('', ['Town'])).toEqual(['Town Mill', 'People', 'Town hall'])
  expect(listed('#npc')).toEqual(['Town', 'People Tam', 'Town hall Plot'])
  expect(listed('old man')).toEqual(['Town', 'People Tam'])
  expect(follow(campaign, 'old man').title).toBe('Tam')
  expect(() => set('Bad', '', { properties: 'a: [' })).toThrow('each property')
})

test('a search minds neither accents nor punctuation', () => {
  const campaign = newCampaign('bind')
  const title = 'Søren O’Brien, half-orc of Zürich (東京都)'
  write(campaign, title)
  type(campaign, `log ${title}`)
  campaign.request('character.create', { name: title, role: 'foe' })
  for (const query of [
    'soren',
    "o'brien",
    'OBRIEN',
    'half orc',
    'halforc',
    'zuri',
    '"zürich',
    '京都',
  ]) {
    expect(found(campaign, query), query).toEqual(
      expect.arrayContaining([`Notes: ${title}`, `Characters: ${title}`, `Log: ${title}`]),
    )
  }
  for (const query of ['', '*', '"', 'zurich AND NOT', 'tags:note', '^(']) {
    expect(found(campaign, query), query).toEqual([])
  }
})

test.each([
  ['昨日山田太郎は嘘をついた', '山田', '田山'],
  ['ハンターのギルド', 'ギルド', 'ドルギ'],
  ['김민준이 왔다', '민준', '준민'],
  ['วันนี้สมชายมา', 'สมชาย', 'ชายสม'],
  ['Ярослава Ковальчук', 'КОВАЛЬ', 'слава'],
  ['Οδυσσέας', 'ΟΔΥΣ', 'σεας'],
  ['لَيْلَى الحسن', 'ليلى', 'سلمى'],
  ['अर्जुन शर्मा', 'शर्मा', 'वर्मा'],
])('“%s” is found by “%s”, and not by “%s”', (text, query, other) => {
  const campaign = newCampaign('bind')
  write(campaign, text)
  type(campaign, `log ${text}`)
  expect(found(campaign, query)).toEqual([`Notes: ${text}`, `Log: ${text}`])
  expect(found(campaign, other)).toEqual([])
})

test('a common word shows fewer of each kind, so that every kind is in view', () => {
  const campaign = newCampaign('bind', { sample: true })
  const hits = campaign.request('journal.search', { query: 'the' })
  expect(hits.length).toBeLessThanOrEqual(16)
  expect(hits.map(({ group }) => group)).toEqual(expect.arrayContaining(['Notes', 'Rules', 'Log']))
})

test('a search finds a handout by its words', () => {
  const campaign = newCampaign('bind')
  const id = campaign.request('handout.create', { title: 'Warning', text: 'Shun the **belfry**.' })
  expect(campaign.request('journal.search', { query: 'belfry' })).toMatchObject([
    { kind: 'handout', id, title: 'Warning', detail: expect.stringContaining('Shun the belfry') },
  ])
})

test('the list of notes gives the first few by title, and looks in texts when no title fits', () => {
  const campaign = newCampaign('bind')
  const [oldestId] = [10, 9, 2].map((n) => write(campaign, `Room ${n}`, n === 9 ? 'A well.' : ''))
  const list = (query: string) => campaign.request('note.list', { query, most: 2 })
  expect(list('')).toMatchObject({
    oldestId,
    shelves: [{ name: 'Others', notes: [{ title: 'Room 2' }, { title: 'Room 9' }], more: 1 }],
  })
  expect(list('oom 1').shelves).toMatchObject([{ notes: [{ title: 'Room 10' }], more: 0 }])
  expect(list('well').shelves).toMatchObject([{ notes: [{ title: 'Room 9' }] }])
  expect(list('pit')).toEqual({ oldestId, shelves: [] })
})

test('one search finds gear and rules too, with the thing so named first', () => {
  const campaign = newCampaign('bind', { sample: true })
  expect(found(campaign, 'goblin')[0]).toBe('Creatures: Goblin')
  expect(found(campaign, 'crow bothy')[0]).toBe('Notes: Crow Bothy')
  expect(found(campaign, 'rapier').join()).toMatch(/Sheets: Rapier/)
  expect(found(campaign, 'rapier').join()).toMatch(/Rules: Rapier/)
})

test.each(rulesets.map(({ id }) => id))(
  'every link in the %s sample leads somewhere',
  (ruleset) => {
    const campaign = newCampaign(ruleset, { sample: true })
    const { shelves } = campaign.request('note.list', { query: '', most: 99 })
    const notes = shelves.flatMap((shelf) => shelf.notes)
    expect(notes.length).toBeGreaterThan(0)
    expect(notes.flatMap(({ id }) => campaign.request('note.view', { id })!.unwritten)).toEqual([])
  },
)
