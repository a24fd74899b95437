import { expect, test } from 'vitest'
import { ref } from '@shared/ref'
import { publicOverland } from '../audience/overland'
import { perform, thrownBy } from '../core/attempt'
import { act, newCampaign } from '../testing/campaigns'

const cell = { q: 3, r: 3 }

test('each overland keeps its own hexes and places, and looking at one moves nobody', () => {
  const campaign = newCampaign('bind', { sample: true })
  const seen = () => publicOverland(campaign.dispatcher.draft())!
  const [first, shown] = [campaign.request('overland.view')!, seen()]
  const overland = campaign.request('overland.create')
  campaign.request('overland.paint', { overland, brush: 'water', cells: [cell] })
  campaign.request('place.save', { place: { name: 'Quay', overlandId: overland, cell } })
  expect(campaign.request('overland.view', { overland })).toMatchObject({
    groups: [],
    places: [{ name: 'Quay' }],
  })
  expect([campaign.request('overland.view')!.hexes, seen()]).toEqual([first.hexes, shown])

  campaign.request('road.putGroup', { overland, cell })
  expect([seen().places, campaign.request('where.view').name]).toMatchObject([
    [{ name: 'Quay' }],
    'Quay',
  ])
  campaign.request('overland.remove', { overland })
  expect(campaign.request('overland.view')).toMatchObject({
    id: first.id,
    groups: [],
    places: first.places,
  })
})

test('arriving at a place opens its page, which offers its map', () => {
  const campaign = newCampaign('bind')
  const { dispatcher } = campaign
  campaign.request('character.create', { name: 'Marl', role: 'player' })
  campaign.request('overland.set', { map: {} })
  campaign.request('road.putGroup', { cell: { q: 2, r: 3 } })
  campaign.request('place.save', { place: { name: 'Mill', cell } })
  const [{ id }] = campaign.request('overland.view')!.places
  const scene = campaign.request('rooms.key', { scene: null, text: '1. Loft\nHay.' })
  campaign.request('scene.set', { scene, settings: { placeId: id } })
  campaign.request('road.setRoute', { waypoints: [cell] })
  const { result } = perform(dispatcher, { id: 'travel-on' }, (roll) => thrownBy(() => 6, roll))
  expect([result, dispatcher.draft().here]).toEqual([ref('place', id), ref('place', id)])
  const [{ call }] = campaign.request('place.ways', { id })[0].buttons
  act(campaign, call.id, call.answers)
  expect(campaign.request('where.view').sceneId).toBe(scene)
})
