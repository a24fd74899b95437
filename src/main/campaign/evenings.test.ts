/** Whole evenings from an empty campaign, where one rule leads into the next. */
import { expect, test } from 'vitest'
import { twoRooms } from '@main/formats/maps/testing'
import { readUvtt } from '@main/formats/maps/uvtt'
import type { ActionCall, Answers } from '@shared/calls'
import type { Campaign } from './campaign'
import { perform } from './core/attempt'
import { readLine } from './core/command-bar'
import { addMap } from './map/scenes'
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

/** Two rooms, with a wall and a shut door down x = 6. Gives a way to stand someone in row 2. */
function house(campaign: Campaign, isDark: boolean) {
  const { id: scene } = campaign.dispatcher.transact('Import', (table) =>
    addMap(table, { ...readUvtt(twoRooms(10), 'house.uvtt'), isDark }),
  )
  return (name: string, q: number) => {
    const all = campaign.dispatcher.draft().characters('player', 'foe')
    const { id } = all.find((each) => each.name === name)!
    campaign.request('tokens.place', { scene, places: [{ id, cell: { q, r: 2 } }] })
  }
}

test('a lamp of the GM’s own naming is lit by that name', () => {
  const campaign = newCampaign('mythos')
  play(campaign, { id: 'create' }, '', {
    name: 'Tom',
    archetype: 'Veteran',
    possessions: 'oil lamp',
  })
  expect(type(campaign, 'tom lights his lamp')).toEqual(['Tom lights an oil lamp.'])
})

test('Mythos: a dark house, a clue, and an Investigator who is left to bleed', () => {
  const campaign = newCampaign('mythos')
  play(campaign, { id: 'create' }, '', { name: 'Dr Vera Lund', archetype: 'Doctor' })
  play(campaign, { id: 'create' }, '', { name: 'Tom', archetype: 'Veteran' })
  expect(type(campaign, 'start session', 'vera buys 2 morphine')).toContain(
    'Dr Vera Lund pays $6 for: 2 doses of morphine.',
  )
  const stand = house(campaign, true)
  stand('Dr Vera Lund', 2)
  stand('Tom', 4)
  expect(play(campaign, 'tom athletics 12')).toContain('using Athletics: 11 against CR 13')
  expect(readLine(campaign.dispatcher, 'tom uses rifle')!.instant).toBe(false)
  expect(type(campaign, 'vera turns on her flashlight')).toEqual([
    'Dr Vera Lund lights a flashlight.',
  ])
  expect(play(campaign, 'tom athletics 12')).toContain('15 against CR 13')

  play(campaign, 'clue The tide is late', '', { secret: true })
  expect(type(campaign, 'clue the tide is late')).toEqual(['Clue: The tide is late.'])
  expect(campaign.request('thread.list', { isOpen: true })).toMatchObject([{ isSecret: false }])
  expect(() => type(campaign, 'clue The tide is late')).toThrow('is open already')

  type(campaign, '1 cultist')
  stand('Cultist', 7)
  expect(() => play(campaign, 'tom attacks cultist 12')).toThrow('A wall hides Cultist')
  expect(play(campaign, 'cultist takes 4 damage')).toContain('Cultist takes 4 Damage.')
  type(campaign, '1 ghoul', 'reveal ghoul')
  stand('Ghoul', 9)
  expect(play(campaign, 'vera stability 12'), 'it is behind the wall').not.toContain('Madness')
  type(campaign, 'ghoul takes 12 damage')
  expect(type(campaign, 'tom +25 damage', 'wait 2 hours')).toContain('Tom dies.')
  type(campaign, 'downtime 2 weeks')
  const enemies = campaign.dispatcher.draft().characters('foe')
  expect(
    enemies.map(({ sheet }) => sheet.damage),
    'the slain do not mend',
  ).toEqual([0, 12])

  type(campaign, 'vera madness = 5')
  const { id } = campaign.dispatcher.draft().characters('player')[0]
  expect(play(campaign, 'end session', '', { [`steps-${id}`]: 1 })).toContain(
    'Science. It rises to +4.',
  )
  expect(type(campaign, 'start session')[0]).toBe('Session 2 begins. At the table: Dr Vera Lund.')

  play(campaign, 'vera takes 8 damage', '2')
  expect(type(campaign, 'vera is dead')).toContain('Dr Vera Lund dies.')
  expect(type(campaign, 'end scene')).toEqual(['The scene ends.'])
})

test('Boot Hill: a horse, a saloon brawl, and two gunfights in one day', () => {
  const campaign = newCampaign('boothill')
  play(campaign, { id: 'create' }, '25 50 50 50 50 10 12', { name: 'Opal' })
  expect(() => type(campaign, 'opal buys cigars')).toThrow('No shop sells')
  expect(type(campaign, 'opal buys 3 cigars for $1', 'opal buys horse', 'opal mounts')).toEqual([
    'Opal pays $1 for: 3 cigars.',
    'Opal pays $50 for: fair horse.',
    'Opal mounts up.',
  ])
  type(campaign, 'opal buys saddle', 'opal dismounts')
  const table = campaign.dispatcher.draft()
  expect(table.ruleset.gear.load!(table, table.characters('player')[0]).carried).toBe(3)

  const stand = house(campaign, false)
  stand('Opal', 1)
  type(campaign, '1 cowhand')
  stand('Cowhand', 5)
  expect(play(campaign, 'opal punches cowhand 18')).toMatch(/moves 3 spaces, walking.*uppercut/s)
  const gunfight = () => {
    play(campaign, 'opal shoots cowhand 100')
    expect(type(campaign, 'cowhand surrenders')).toEqual(['Cowhand surrenders.'])
    return play(campaign, 'end fight')
  }
  expect(gunfight()).toContain('survived 1 gunfight')
  expect(gunfight()).not.toContain('survived')
  type(campaign, 'wait 7 days')
  expect(gunfight()).toContain('survived 2 gunfights')

  campaign.request('character.create', { name: 'Eli', role: 'player' })
  expect(type(campaign, 'share out $500')).toEqual(['Shared out. Opal: $250. Eli: $250.'])
  expect(type(campaign, 'posse gets $5')).toEqual(['Each of Opal and Eli gains: $5.'])
})
