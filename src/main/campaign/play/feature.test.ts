import { expect, test } from 'vitest'
import { newCampaign } from '../testing/campaigns'

test('of several rolls asked at once, the app throws the one that it is asked to', () => {
  const campaign = newCampaign('skirmish', { sample: true })
  const call = { id: 'step', answers: { undeclared: true } }
  const rolls = (roll: 'none' | { key: string }) =>
    campaign.dispatch('action.run', { call, roll })!.steps.filter((step) => step.kind === 'roll')

  const { key } = rolls('none')[2]!
  expect(rolls({ key }).filter(({ reading }) => reading)).toMatchObject([{ key }])
})

test('an action with no actor asks only among those who are offered it', () => {
  const campaign = newCampaign('bind', { sample: true })
  const [who] = campaign.dispatch('action.run', { call: { id: 'cast' } })!.steps
  expect(who).toMatchObject({ key: 'actor', options: [{ label: 'Ysolt' }] })
})
