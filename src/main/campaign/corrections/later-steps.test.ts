import { expect, test } from 'vitest'
import type { ActionCall, Answers } from '@shared/calls'
import { contents, newCampaign, type } from '../testing/campaigns'
import { entrySaying } from '../journal/testing'

function troupe() {
  const campaign = newCampaign('bind')
  const [ada, bram, cole, dun] = ['Ada', 'Bram', 'Cole', 'Dun'].map((name) =>
    campaign.request('character.create', { name, role: 'player' }),
  )
  const apply = (call: ActionCall) =>
    expect(campaign.request('action.run', { call, apply: true })).toBeNull()
  function correction(words: string, answers: Answers) {
    const call = campaign.request('log.correction', { id: entrySaying(campaign, words).id })
    return { ...call, answers: { ...call.answers, ...answers } }
  }
  const everyone = () => campaign.dispatcher.draft().characters('player')
  return { campaign, apply, correction, everyone, ada, bram, cole, dun }
}

function afterTwoGifts() {
  const table = troupe()
  const { campaign, ada, everyone } = table
  campaign.request('character.set', { id: ada, field: 'gear', value: 'rope' })
  type(campaign, 'start session', 'ada gives rope to bram', 'bram gives rope to cole')
  const holders = () =>
    everyone().flatMap(({ name, sheet }) => (JSON.stringify(sheet).includes('rope') ? name : []))
  return { ...table, holders }
}

test('a later step that could not have happened stands in the way, until it is struck out', () => {
  const { campaign, apply, correction, holders, dun, bram } = afterTwoGifts()
  const before = contents(campaign)
  const call = correction('Ada gives', { target: dun })
  const { steps, waitingFor } = campaign.request('action.run', { call, apply: true })!
  expect(JSON.stringify(steps)).toMatch(/Bram gives Cole: rope.*stands in the way/)
  expect(contents(campaign)).toEqual(before)

  apply({ ...call, answers: { ...call.answers, [waitingFor!]: true } })
  expect(holders()).toEqual(['Dun'])
  expect(entrySaying(campaign, 'Bram gives Cole:').isCorrected).toBe(true)

  apply(correction('Ada gives', { target: bram }))
  expect(holders()).toEqual(['Cole'])
  expect(entrySaying(campaign, 'Bram gives Cole:').isCorrected).toBeFalsy()
})

test('corrections in any order end as the right entries would have, Fate Points included', () => {
  const harm = (...amounts: number[]) => {
    const table = troupe()
    table.campaign.request('character.set', { id: table.ada, field: 'fp', value: 5 })
    for (const amount of amounts)
      table.apply({ id: 'damage', actor: table.ada, answers: { damage: `${amount}` } })
    return { ...table, sheet: () => table.everyone()[0]!.sheet }
  }
  const played = harm(5, 3, 2)
  played.apply(played.correction('3 Damage', { damage: '4' }))
  expect(played.sheet()).toEqual(harm(5, 4, 2).sheet())
  played.apply(played.correction('5 Damage', { damage: '1' }))
  expect(played.sheet()).toEqual(harm(1, 4, 2).sheet())
  played.apply(played.correction('2 Damage', { damage: '3' }))
  expect(played.sheet()).toEqual(harm(1, 4, 3).sheet())
})
