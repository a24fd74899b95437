import { expect, test } from 'vitest'
import { entrySaying } from '@main/campaign/journal/testing'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { editionOf } from './edition'

test('a correction made next session is told where it happened', () => {
  const campaign = newCampaign('bind')
  const actor = campaign.request('character.create', { name: 'Ada', role: 'player' })
  const run = (call) => expect(campaign.request('action.run', { call, apply: true })).toBeNull()
  type(campaign, 'start session', 'log They set out')
  run({ id: 'damage', actor, answers: { damage: '2' } })
  type(campaign, 'log They make camp', 'end session', 'start session', 'log They wake')
  const call = campaign.request('log.correction', { id: entrySaying(campaign, '2 Damage').id })
  run({ ...call, answers: { ...call.answers, damage: '3' } })

  const told = (sessions?: [number, number]) =>
    editionOf(campaign.dispatcher.draft(), { audience: 'everyone', sessions })
      .chapters.flatMap(({ entries }) => entries.map(({ text }) => text))
      .filter((text) => /Damage|They/.test(text))
  const first = ['They set out', expect.stringMatching(/^Correction: .*3 Damage/), 'They make camp']
  expect(told()).toEqual([...first, 'They wake'])
  expect(told([1, 1])).toEqual(first)
  expect(told([2, 2])).toEqual(['They wake'])
})
