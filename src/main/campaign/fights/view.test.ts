import { expect, test } from 'vitest'
import { newCampaign, type } from '../testing/campaigns'
import { fightView } from './view'

test('ending the fight is put forward once the last foe is down', () => {
  const campaign = newCampaign('bind', { sample: true })
  const ending = () => fightView(campaign.dispatcher.draft()).buttons.at(-1)
  type(campaign, '2 goblins', 'fight', 'goblin 1 takes 20 damage')
  expect(ending()?.look).toBeUndefined()
  type(campaign, 'goblin 2 takes 20 damage')
  expect(ending()).toMatchObject({ label: 'End the fight', look: 'primary' })
})
