import { expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { newCampaign, type } from '../testing/campaigns'

const partsOf = (campaign) =>
  Object.fromEntries(
    campaign
      .request('session.briefing')
      .parts.map(({ title, lines }) => [
        title,
        lines.map(({ label, text }) => `${label}: ${text}`),
      ]),
  )

test('the next-session page tells where things stand', () => {
  const campaign = newCampaign('bind')
  campaign.request('character.create', { name: 'Wren', role: 'player' })
  type(
    campaign,
    'start session',
    'wren -2 hp',
    'promise Pay the toll in 3 days',
    'promise Find Pib',
  )
  type(campaign, 'end session', 'log Between sessions.')
  expect(campaign.request('session.briefing').heading).toBe('Session 2')
  expect(partsOf(campaign)).toMatchObject({
    'Where everyone is': [expect.stringMatching(/: Wren$/)],
    'Last time': expect.arrayContaining(['Promised: Pay the toll; Find Pib']),
    'Hurt or hungry': ['The troupe: Not enough food for today', 'Wren: HP 4/6'],
    'Falling due': [expect.stringMatching(/^Pay the toll: .*\(3 days\)$/)],
    'Still open': ['Find Pib: Promise'],
  })
})

test.each(rulesets.map(({ id }) => id))('the sample of %s has a next-session page', (id) => {
  const parts = partsOf(newCampaign(id, { sample: true }))
  expect(parts['Where everyone is']).not.toHaveLength(0)
  expect(JSON.stringify(parts)).not.toMatch(/undefined|NaN/)
})

test('what a session did not use of its plan carries over, and the whole plan is kept', () => {
  const campaign = newCampaign('bind')
  const ask = campaign.request.bind(campaign)
  const [letter] = ['Letter', 'Poster'].map((title) => ask('handout.create', { title }))
  ask('session.plan')
  const { ref } = ask('session.briefing').plan
  const unused = [
    '- [ ] The ambush',
    '- [x] The inn\n  - [ ] Its cellar',
    '- Put up the [[Poster]]',
  ]
  const text = [
    'Rain all day.',
    '- [x] The ford\n  It is deep.',
    '- Give the [[Letter]]',
    ...unused,
  ].join('\n')
  ask('page.write', { ref, text })
  expect(ask('display.choices').map(({ group }) => group)).toEqual(['Tonight', 'Tonight', 'Party'])

  type(campaign, 'start session')
  ask('handout.give', { id: letter })
  type(campaign, 'end session')
  expect(ask('session.briefing').plan.text).toBe(['Rain all day.', ...unused].join('\n'))
  const { kind, id } = ask('record.follow', { name: 'Plan for session 1' })
  expect(ask('page.view', { ref: { kind, id } }).text).toBe(text)
  ask('history.undo')
  expect(ask('session.briefing').plan.text).toBe(text)
})
