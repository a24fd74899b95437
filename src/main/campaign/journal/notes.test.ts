import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import type { Campaign } from '../campaign'
import { newCampaign, type } from '../testing/campaigns'

function write(campaign: Campaign, title: string, body = '') {
  const id = campaign.request('note.create', { title })
  campaign.request('note.set', { id, body })
  return id
}

const found = (campaign: Campaign, query: string) =>
  campaign.request('journal.search', { query }).map(({ group, title }) => `${group}: ${title}`)

const linkingTo = (campaign: Campaign, name: string) =>
  campaign.request('note.backlinks', { name }).map(({ title }) => title)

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

  const follow = (name: string) => campaign.request('note.follow', { name })
  expect(follow('cafe noir')).toEqual({ kind: 'note', id: inn })
  expect([follow('Goblin')?.kind, follow('The cellar')?.kind]).toEqual(['creature', 'scene'])
  expect(campaign.request('note.view', { id: plot })?.unwritten).toEqual(['Nobody'])
  for (const name of ['Café Noir', 'Goblin', 'The cellar']) {
    expect(linkingTo(campaign, name)).toEqual(['Plot'])
  }
})

test('renaming a note keeps the links to it, and no two notes share a title', () => {
  const campaign = newCampaign('bind')
  const inn = write(campaign, 'Inn')
  const plot = write(campaign, 'Plot', '[[inn|there]] and [[Inn#cellar]] but not [[Innkeeper]]')
  campaign.request('note.set', { id: inn, title: 'plot' })
  expect(campaign.request('note.view', { id: plot })?.body).toBe(
    '[[plot 2|there]] and [[plot 2#cellar]] but not [[Innkeeper]]',
  )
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
      expect.arrayContaining([`Notes: ${title}`, `Creatures: ${title}`, `Log: ${title}`]),
    )
  }
  for (const query of ['', '*', '"', 'zurich AND NOT', 'tags:note', '^(']) {
    expect(found(campaign, query), query).toEqual([])
  }
})

test('one search finds gear and rules too, with the thing so named first', () => {
  const campaign = newCampaign('bind', { sample: true })
  expect(found(campaign, 'goblin')[0]).toBe('Creatures: Goblin')
  expect(found(campaign, 'crow bothy')[0]).toBe('Notes: Crow Bothy')
  expect(found(campaign, 'rapier').join()).toMatch(/Gear: Rapier/)
  expect(found(campaign, 'rapier').join()).toMatch(/Rules: Rapier/)
})

test.each(rulesets.map(({ id }) => id))(
  'every link in the %s sample leads somewhere',
  (ruleset) => {
    const campaign = newCampaign(ruleset, { sample: true })
    const notes = campaign.request('note.list')
    expect(notes.length).toBeGreaterThan(0)
    expect(notes.flatMap(({ id }) => campaign.request('note.view', { id })!.unwritten)).toEqual([])
  },
)
