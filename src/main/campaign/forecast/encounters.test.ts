import { expect, test } from 'vitest'
import { newCampaign, type } from '../testing/campaigns'

function withGoblins(count: number) {
  const campaign = newCampaign('skirmish')
  const { creatures } = campaign.request('bestiary.view')
  const creature = creatures.find(({ name }) => name === 'Goblin')!.id
  const id = campaign.request('encounter.addFoes', { id: null, creature, count })
  const counts = () => campaign.request('encounters.view').map(({ foes }) => foes[0]?.count)
  return { campaign, goblins: { id, creature }, counts }
}

test('adding foes prepares an encounter if need be, and adds to those already there', () => {
  const { campaign, goblins, counts } = withGoblins(2)
  campaign.request('encounter.addFoes', { ...goblins, count: 1 })
  expect(counts()).toEqual([3])
  expect(type(campaign, 'run encounter 1')[0]).toContain('Goblin 3 come into play')
  campaign.request('encounter.setFoes', { ...goblins, count: 0 })
  expect(counts()).toEqual([undefined])
})

test('too many foes are refused, and the encounter stays as it was', () => {
  const { campaign, goblins, counts } = withGoblins(150)
  expect(() => campaign.request('encounter.addFoes', { ...goblins, count: 51 })).toThrow(
    'Encounter 1 can hold at most 200 × Goblin.',
  )
  expect(counts()).toEqual([150])
})
