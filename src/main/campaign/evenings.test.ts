/** Whole evenings from an empty campaign, where one rule leads into the next. */
import { expect, test } from 'vitest'
import type { ActionCall, Answers } from '@shared/calls'
import type { Campaign } from './campaign'
import { perform } from './core/attempt'
import { readLine } from './core/command-bar'
import { newCampaign, type } from './testing/campaigns'

/** Plays a line or a call with these dice, a roll to each word, and returns what it logged. */
function play({ dispatcher }: Campaign, what: string | ActionCall, dice = '', given: Answers = {}) {
  const call = typeof what === 'string' ? readLine(dispatcher, what)!.call : what
  const rolls = dice.split(' ').filter(Boolean)
  const answers = { ...call.answers, ...given }
  const { table } = perform(dispatcher, { ...call, answers }, () => rolls.shift())
  expect(rolls).toEqual([])
  return table.entries.map(({ text }) => text).join('\n')
}

function statsOf({ dispatcher }: Campaign, name: string) {
  const table = dispatcher.draft()
  const who = table.characters('player').find((each) => each.name === name)!
  return table.ruleset.views.stats(table, who)
}

test('Boot Hill: a feat, a shoot-out, a ride and two weeks of healing', () => {
  const campaign = newCampaign('boothill')
  expect(play(campaign, { id: 'create' }, '25 50 50 50 50 10 12', { name: 'Opal' })).toContain(
    'Opal rides in: aged 24, strength 14',
  )
  campaign.request('character.create', { name: 'Ярослава', role: 'player' })
  expect(play(campaign, 'opal feat hard 51')).toContain('Opal fails at a feat of strength.')

  type(campaign, '1 outlaw', 'fight')
  expect(play(campaign, { id: 'movement' }, '20 10 30')).toContain(
    'Order of movement: Ярослава, Opal and Outlaw.',
  )
  play(campaign, 'outlaw shoots opal 5 28 50')
  expect(statsOf(campaign, 'Opal')).toMatchObject({ strength: 11 })
  play(campaign, 'ярослава shoots outlaw', '5 80 90', { arm: 'buffalo rifle' })
  expect(play(campaign, 'end fight')).toMatch(/Outlaw dies\..*Opal has now survived 1 gunfight/s)

  type(campaign, 'march 15', 'downtime 2 weeks')
  expect(statsOf(campaign, 'Opal')).toMatchObject({ strength: 13 })
  campaign.request('history.undo')
  expect(statsOf(campaign, 'Opal')).toMatchObject({ strength: 11 })
})

test('Mythos: a Challenge, a horror, two exchanges and a week of care', () => {
  const campaign = newCampaign('mythos')
  play(campaign, { id: 'create' }, '', { name: 'Ada Quill' })
  campaign.request('character.create', { name: '山田太郎', role: 'player' })
  type(campaign, '山田太郎 madness = 6', 'start session', '1 ghoul', 'fight')

  expect(play(campaign, 'ada occult hard 17')).toContain('17 against CR 16, a success of degree 1.')
  expect(play(campaign, 'stability', '9 7')).toContain(
    '7 against CR 8, a failure of degree 1. Instability −2.',
  )
  expect(statsOf(campaign, '山田太郎')).toMatchObject({ madness: 9 })

  const blows = ['ada attacks ghoul 11', '山田太郎 attacks ghoul 18', 'ada attacks ghoul 20']
  expect(blows.map((line) => play(campaign, line)).join()).toMatch(
    /Ada Quill takes 4 Damage and a deep wound \(−2\)\..*Ghoul takes 16 Damage, and is out\./s,
  )
  expect(campaign.request('fight.view').heading).toContain('Exchange 2')
  play(campaign, 'end fight', '', { victory: true })
  expect(statsOf(campaign, 'Ada Quill')).toMatchObject({ madness: 0, damage: 4 })

  type(campaign, 'march 10', 'downtime 1 week')
  expect(statsOf(campaign, 'Ada Quill')).toMatchObject({ damage: 2, instability: 0 })
  type(campaign, 'end session')
  expect(statsOf(campaign, 'Ada Quill')).toMatchObject({ damage: 0 })
})
