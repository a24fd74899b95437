import { expect, test } from 'vitest'
import { contents, newCampaign, reopened, type } from '../testing/campaigns'

test('a handout is kept as it is edited, and deleting it can be undone', () => {
  let campaign = newCampaign('bind')
  const id = campaign.request('handout.create', { title: 'Note' })
  campaign.request('handout.edit', { id, text: 'Come *alone*.', style: 'letter' })
  expect(() => campaign.request('handout.edit', { id, title: ' ' })).toThrow('a handout needs one')
  campaign.request('handout.copy', { id })
  const before = contents(campaign)
  campaign.request('handout.remove', { id })
  campaign = reopened(campaign)
  campaign.dispatcher.undo()
  expect(contents(campaign)).toEqual(before)
  expect(campaign.request('handouts.view')).toMatchObject([
    { title: 'Note', text: 'Come *alone*.', style: 'letter', givenOn: null },
    { title: 'Note 2', text: 'Come *alone*.' },
  ])
})

test('the log notes a handout given, and names it only if its title is shown', () => {
  const campaign = newCampaign('bind')
  campaign.request('handout.create', { title: 'Forgéd orders', style: 'letter', showsTitle: false })
  campaign.request('handout.create', { title: 'Orders', style: 'poster' })
  expect(type(campaign, 'handout forged', 'handout orders')).toEqual([
    'The players are given a letter.',
    'The players are given a wanted poster: “Orders”.',
  ])
  campaign.dispatcher.undo()
  const givenOn = campaign.request('handouts.view').map(({ givenOn }) => givenOn)
  expect(givenOn).toEqual([campaign.dispatcher.draft().calendar.label(0), null])
  expect(() => type(campaign, 'handout ord')).toThrow('could be “Forgéd orders” or “Orders”')
  expect(() => type(campaign, 'handout map')).toThrow('No handout has “map” in its title.')
})
