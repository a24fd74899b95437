import { expect, test } from 'vitest'
import { suppliesView } from './status'
import { Party } from './testing'

test('a mule eats in camp, and the days of food allow for it', () => {
  const party = new Party({ Wren: { gear: 'mule, 2 rations' } }, 'cairn')
  const food = () => suppliesView(party.campaign.dispatcher.draft())[0]?.supplies[0]
  expect(food()).toMatchObject({ text: '6 rations', lasts: '3 days' })
  party.type('march', 'end day')
  expect(food()).toMatchObject({ text: '4 rations', lasts: '2 days' })
})
