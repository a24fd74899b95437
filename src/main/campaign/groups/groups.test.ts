import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { toldTo } from '../audience/log'
import type { Campaign } from '../campaign'
import { act, contents, newCampaign, type } from '../testing/campaigns'

function cast(ruleset: string, ...lines: string[]) {
  const campaign = newCampaign(ruleset)
  for (const name of ['Tam', 'Oda', 'Brin'])
    campaign.request('character.create', { name, role: 'player' })
  type(campaign, ...lines)
  return campaign
}

const everyone = (campaign: Campaign) =>
  campaign.dispatcher.draft().characters('player', 'foe', 'bystander')
const idOf = (campaign: Campaign, name: string) =>
  everyone(campaign).find((who) => who.name === name)!.id
const latest = (campaign: Campaign) => campaign.request('log.latest', { limit: 1 })

function standings(campaign: Campaign) {
  const table = campaign.dispatcher.draft()
  return everyone(campaign).map((who) => JSON.stringify(table.ruleset.views.standing(table, who)))
}

describe.each(rulesets.map(({ id }) => id))('%s', (ruleset) => {
  test.each([
    ['everyone takes 1d6 damage 2', [true, true, true, false, false]],
    ['everyone but oda takes 1 damage', [true, false, true, false, false]],
    ['tam and brin are dizzy', [true, false, true, false, false]],
    ['goblins are dizzy for 2 rounds', [false, false, false, true, true]],
    ['goblins are prone', [false, false, false, true, true]],
  ])('“%s” is one step and one entry', (line, touched) => {
    const campaign = cast(ruleset, 'npc Goblin 1', 'npc Goblin 2')
    const [before, records] = [standings(campaign), contents(campaign)]
    expect(type(campaign, line)).toHaveLength(1)
    expect(standings(campaign).map((now, at) => now !== before[at])).toEqual(touched)
    campaign.request('history.undo')
    expect(contents(campaign)).toEqual(records)
  })

  test('the players read only their share of the entry', () => {
    const campaign = cast(ruleset, 'npc Lurker')
    const lurker = idOf(campaign, 'Lurker')
    act(campaign, 'take-harm', { amount: '1' }, lurker)
    const call = {
      id: 'take-harm',
      group: [idOf(campaign, 'Tam'), lurker],
      answers: { amount: '1' },
    }
    campaign.request('action.run', { call, apply: true })
    expect(latest(campaign)[0]?.text).toMatch(/Tam.*Lurker/)
    const told = JSON.stringify(toldTo('everyone', latest(campaign)))
    expect(told).toContain('Tam')
    expect(told).not.toMatch(new RegExp(`Lurker|${lurker}`))
  })
})

test('a number changes for each, and those alike are told together', () => {
  const campaign = cast('bind', 'brin +1 ep')
  expect(type(campaign, 'troupe +1 ep')).toEqual([
    'Tam and Oda: EP set from 0 to 1. Brin: EP set from 1 to 2.',
  ])
})

test('whom a line cannot apply to is named before Enter, and left out', () => {
  const campaign = cast('bind', 'tam, oda are prone')
  expect(campaign.request('bar.read', { line: 'the troupe is no longer prone' })?.summary).toBe(
    'Tam and Oda are no longer prone (not Brin)',
  )
  expect(() => type(campaign, 'foes are prone')).toThrow('“foes” is nobody who is here and alive.')
})

test('“them” is the selection', () => {
  const campaign = cast('bind')
  const selected = ['Tam', 'Brin'].map((name) => idOf(campaign, name))
  expect(campaign.request('bar.read', { line: 'they are prone', selected })?.call.group).toEqual(
    selected,
  )
})

test('a save is set once, and each throws their own dice', () => {
  const campaign = cast('fifth')
  const { call } = campaign.request('bar.read', { line: 'party dexterity save dc 12 3 15 12' })!
  const { steps, preview } = campaign.request('action.run', { call })!
  expect(steps.filter(({ key }) => key?.endsWith('dc'))).toHaveLength(1)
  expect(
    steps.filter(({ kind }) => kind === 'roll').map(({ row, reading }) => [row, reading]),
  ).toEqual([
    ['Tam', '3'],
    ['Oda', '15'],
    ['Brin', '12'],
  ])
  campaign.request('action.run', { call, apply: true })
  expect(latest(campaign)[0]?.text).toBe(preview.map(({ text }) => text).join(' '))
})

test('goblins who lie in wait are not among “goblins” in a fight', () => {
  const campaign = cast('bind', '2 goblins', 'fight')
  const fighting = everyone(campaign).filter(({ role }) => role === 'foe')
  campaign.dispatcher.transact('Lurk', (table) => table.add({ ...fighting[0]!, name: 'Goblin 3' }))
  expect(type(campaign, 'goblins are prone')).toEqual(['Goblin 1 and Goblin 2 are prone.'])
})

test('a fall comes last in a group’s entry, and weighs with the players too', () => {
  const campaign = cast('bind', 'tam hp = 1', 'tam fp = 0')
  type(campaign, 'everyone takes 1d6 damage 2')
  expect(latest(campaign)[0]?.stressed).toMatch(/^Tam is hurt.*Tam falls[^.]*\.$/)
  expect(toldTo('everyone', latest(campaign))).toMatchObject([{ weight: 'grave' }])
})

test('a mind that is lost by hand is grave', () => {
  const campaign = cast('mythos', 'tam madness = 19')
  expect(latest(campaign)[0]?.weight).toBeUndefined()
  type(campaign, 'tam +5 madness')
  expect(latest(campaign)[0]?.weight).toBe('grave')
})

describe('an entry that is partly the GM’s', () => {
  const told = (campaign: Campaign) => toldTo('everyone', latest(campaign))

  test.each([{ audience: 'gm' as const }, { text: 'The roof falls in.' }])(
    'is kept from the players once it is amended to %o',
    (change) => {
      const campaign = cast('bind', 'everyone takes 1d6 damage 2')
      expect(told(campaign)).toHaveLength(1)
      campaign.request('log.amend', { id: latest(campaign)[0]!.id, ...change })
      expect(told(campaign)).toEqual([])
      campaign.request('history.undo')
      expect(told(campaign)).toHaveLength(1)
    },
  )

  test('stays hidden when it is corrected', () => {
    const campaign = cast('bind', 'everyone takes 1d6 damage 2')
    const [before, { id }] = [standings(campaign), latest(campaign)[0]!]
    campaign.request('log.amend', { id, audience: 'gm' })
    const call = campaign.request('log.correction', { id })
    const roll = Object.keys(call.answers!).find((key) => key.startsWith('harm'))!
    campaign.request('action.run', {
      call: { ...call, answers: { ...call.answers, [roll]: '3' } },
      apply: true,
    })
    expect(standings(campaign)).toEqual(standings(cast('bind', 'everyone takes 1d6 damage 3')))
    expect(toldTo('everyone', campaign.request('log.latest', { limit: 2 }))).toEqual([])
    campaign.request('history.undo')
    expect(standings(campaign)).toEqual(before)
  })

  test('does not weigh with the players by a fall that they cannot see', () => {
    const campaign = cast('fifth', 'npc Lurker')
    const group = ['Tam', 'Lurker'].map((name) => idOf(campaign, name))
    for (const field of ['maxHp', 'hp'])
      campaign.request('character.set', { id: group[0]!, field, value: 900 })
    const call = { id: 'take-harm', group, answers: { amount: '500' } }
    campaign.request('action.run', { call, apply: true })
    expect([latest(campaign)[0]?.weight, told(campaign)[0]?.weight]).toEqual(['heavy', undefined])
  })
})
