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

test('the GM’s own Goblin takes the place of the built-in one, for as long as it exists', () => {
  const { campaign, goblins, counts } = withGoblins(2)
  const creatures = () => campaign.request('encounters.view')[0]!.foes.map(({ id }) => id)
  const own = campaign.request('character.create', { name: 'goblin', role: 'template' })
  campaign.request('character.set', { id: own, field: 'notes', value: 'Mine' })
  campaign.request('encounter.addFoes', { ...goblins, creature: own, count: 1 })
  expect([creatures(), counts()]).toEqual([[own], [3]])

  type(campaign, 'run encounter 1')
  const foes = campaign.dispatcher.draft().characters('foe')
  expect(foes.map(({ notes }) => notes)).toEqual(['Mine', 'Mine', 'Mine'])

  campaign.request('character.remove', { id: own })
  expect([creatures(), counts()]).toEqual([[goblins.creature], [3]])
})
