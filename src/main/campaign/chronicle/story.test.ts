import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { entrySaying, happen } from '../journal/testing'
import { newCampaign, type } from '../testing/campaigns'

function travellers(ruleset = 'bind') {
  const campaign = newCampaign(ruleset)
  const id = campaign.request('character.create', { name: 'Wren', role: 'player' })
  const story = () =>
    campaign
      .request('log.story', {})
      .passages.map((each) => each.title ?? each.summary ?? each.entry.text)
  return { campaign, id, story }
}

test.each(rulesets.map(({ id }) => id))(
  'six quiet days of %s are at most three lines',
  (ruleset) => {
    const { campaign, story } = travellers(ruleset)
    campaign.dispatcher.transact('Provision', (table) => {
      table.ruleset.travel.food.add(table, table.characters('player')[0].sheet, 7)
    })
    // Cairn would roll an event each watch.
    campaign.request('road.setRoutine', { group: 'main', habits: [] })
    const day = () => type(campaign, 'march 6', 'end day')
    type(campaign, 'log They set out.')
    for (let days = 0; days < 6; days++) day()
    const lines = story().slice(story().indexOf('They set out.') + 1)
    expect(lines.length).toBeLessThanOrEqual(3)
    expect(lines.at(-1)).toMatch(/^6 quiet days: \d+ miles/)
  },
)

test('what is starred or written breaks a quiet stretch, and every line can be unfolded', () => {
  const { campaign, story } = travellers()
  const walk = (miles) => ({
    kind: 'travel',
    text: `They walk ${miles}.`,
    tallies: [{ verb: 'travelled', what: 'miles', amount: miles }],
  })
  happen(campaign, ...[1, 2, 3, 4, 5, 6, 7].map(walk))
  expect(story().at(-1)).toBe('On the road: 28 miles.')
  expect(campaign.request('log.story', {}).passages.at(-1).lines).toHaveLength(7)
  campaign.request('log.amend', { id: entrySaying(campaign, 'walk 4').id, isStarred: true })
  expect(story().slice(-3)).toEqual([
    'On the road: 6 miles.',
    'They walk 4.',
    'On the road: 18 miles.',
  ])
})

test('all that happened with a record is found by its reference', () => {
  const { campaign } = travellers()
  const id = campaign.request('handout.create', { title: 'The deed' })
  campaign.request('handout.give', { id })
  type(campaign, 'log The deed of another', 'log They burn [[The deed|it]].')
  const about = { kind: 'handout', id }
  const told = [...campaign.dispatcher.store.log.scan({ about }, 'on')]
  expect(told.map(({ text }) => text)).toEqual([
    'The players are given a handout: “The deed”.',
    'They burn it.',
  ])
  expect(campaign.request('log.story', {}).linkable).toContainEqual(about)
})
