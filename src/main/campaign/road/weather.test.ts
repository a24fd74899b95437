import { expect, test } from 'vitest'
import { attempt } from '../core/attempt'
import { newCampaign, type } from '../testing/campaigns'

function withWitchLeftBehind() {
  const campaign = newCampaign('bind', { sample: true })
  type(campaign, 'enter hearth room', '1 gnoll witch')
  const { dispatcher } = campaign
  const { id } = dispatcher
    .draft()
    .characters('foe')
    .find(({ name }) => name.startsWith('Gnoll witch'))
  dispatcher.transact('Leave her', (table) => {
    table.fight = null
    table.character(id).at = { kind: 'scene', id: 'far away' }
  })
  const effects = () => dispatcher.draft().character(id).sheet.effects
  return { campaign, id, effects }
}

test('weather swells the Sphere of a caster who is elsewhere, for as long as it lasts', () => {
  const { campaign, effects } = withWitchLeftBehind()
  campaign.request('wilds.set', { weather: 'Heatwave' })
  expect(effects()).toMatchObject([{ name: 'Heatwave', changes: { fire: 1 } }])
  campaign.request('wilds.set', { weather: 'Snow' })
  expect(effects()).toEqual([])
})

test('in other weather, an Interval does not so much as read her', () => {
  const { campaign, id } = withWitchLeftBehind()
  campaign.request('wilds.set', { weather: 'Snow' })
  const { table, waitingFor } = attempt(campaign.dispatcher, { id: 'end-watch' })
  expect(waitingFor).toBeUndefined()
  expect(table.now).toBeGreaterThan(campaign.dispatcher.draft().now)
  expect(table.records.reads).not.toContain('character.feelsWeather=true')
  expect(table.unsettled().map((who) => who.id)).not.toContain(id)
})
