import { describe, expect, test } from 'vitest'
import { addEffect } from '@main/rules/core/conditions/lasting'
import type { Sheet } from '@main/rules/bind/model/sheet'
import { contents } from '../testing/campaigns'
import { Party } from './testing'

const [SABLES, SYLFS] = [1, 4]

const pair = (fields = {}) =>
  new Party({
    Marl: { race: 'human', rations: 5, ...fields },
    Pib: { race: 'gnome', rations: 5, ...fields },
  })

const ep = (party: Party) => Object.keys(party.ids).map((name) => party.stats(name).ep)

describe('the travel tables', () => {
  /** Each day's EP, with the miles spread over its Intervals as evenly as they go. */
  function column(intervals: number, miles: number[]) {
    const party = pair({ torches: 3 })
    return miles.map((all) => {
      const legs = Array.from({ length: intervals }, (_, leg) =>
        Math.floor((all + leg) / intervals),
      )
      party.type(...legs.map((leg) => `march ${leg}`))
      const gained = ep(party)
      for (let leg = 0; leg < intervals; leg++) party.campaign.request('history.undo')
      return gained
    })
  }

  test('morning and afternoon', () => {
    const rows = column(2, [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20])
    expect(rows.map(([, other]) => other)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    expect(rows.map(([human]) => human)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5])
  })

  test('with the evening too', () => {
    const rows = column(3, [15, 16, 17, 18, 19, 20])
    expect(rows.map(([, other]) => other)).toEqual([0, 1, 2, 3, 4, 5])
    expect(rows.map(([human]) => human)).toEqual([0, 1, 1, 2, 2, 3])
  })

  test('EP once charged are not given back, but a slow morning leaves miles in hand', () => {
    const [hasty, late] = [pair(), pair()]
    hasty.type('march 7', 'march 3')
    late.type('march 3', 'march 7')
    expect([ep(hasty), ep(late)]).toEqual([
      [1, 2],
      [0, 0],
    ])
  })

  test('two rests pay for 12 miles, or 14 for a human', () => {
    const party = pair()
    party.type('march 7', 'march 7', 'rest', 'rest')
    expect(ep(party)).toEqual([0, 2])
  })

  test('snow makes 5 miles 3, so walking 5 costs 2 EP', () => {
    const party = pair()
    party.campaign.request('wilds.set', { weather: 'Snow' })
    expect(party.type('march')).toContain('covers 3 miles')
    party.type('march 5')
    expect(ep(party)).toEqual([1, 2])
  })
})

describe('the dark', () => {
  test('takes 3 torches for every five travellers, and none in Sylfs', () => {
    const six = () =>
      new Party(Object.fromEntries([...'ABCDEF'].map((name) => [name, { torches: 2 }])))
    expect(six().type('rest', 'rest', 'march 5')).toContain('burns 6 torches')
    expect(six().on(SYLFS, 9).type('rest', 'rest', 'march 5')).not.toContain('torch')
  })

  test('with one torch the pace is 3, and further miles cost double', () => {
    const party = pair().set('Pib', { torches: 1 })
    expect(party.type('rest', 'rest', 'march 5')).toContain('Short of light, with 1 of 3 torches')
    expect(ep(party)).toEqual([2, 4])
  })

  test('falls at an eclipse, and a storm halves the pace, once omens are heeded', () => {
    const party = pair({ torches: 3 }).on(SABLES, 30)
    expect(party.type('march')).not.toContain('torch')
    party.campaign.request('wilds.set', { heedsOmens: true })
    expect(party.type('march')).toContain('burns 3 torches')
    expect(party.on(SABLES, 59).type('end day', 'march')).toMatch(/Storm today.\n.* covers 3 miles/)
  })
})

describe('the night', () => {
  test('30 miles of road are three days and three rations, in one step', () => {
    const party = pair()
    const before = contents(party.campaign)
    party.type('travel 30')
    expect([party.when, party.stats('Pib').rations]).toEqual(['Yonders 4, Morning', 2])
    expect(party.campaign.request('history.undo')).toBe('Travel 30 miles')
    expect(contents(party.campaign)).toEqual(before)
  })

  test('hunger takes 1 HP a day, and stops a journey each time', () => {
    const party = pair().set('Pib', { rations: 0 })
    expect(party.type('travel 30')).toMatch(/No food: Pib goes hungry[^]*20 miles to go/)
    party.type('end day', 'end day')
    expect([party.stats('Marl').hp, party.stats('Pib').hp]).toEqual([6, 3])
  })

  test('a shared pack feeds others once its bearer has eaten; the exempt and lodgers need none', () => {
    const party = pair({ rations: 0 }).set('Marl', { rations: 4 })
    const { campaign, ids } = party
    campaign.request('road.setTraveller', { id: ids.Marl!, shares: true })
    expect(campaign.request('road.supplies')[0]!.supplies[0]).toMatchObject({ lasts: '2 days' })
    expect(party.type('end day')).toContain('eats 2 rations')
    campaign.request('road.setTraveller', { id: ids.Pib!, eats: false })
    expect(party.type('end day')).toContain('eats 1 ration.')
    campaign.request('road.setRoutine', { lodging: 'board' })
    party.type('end day')
    expect(party.stats('Marl').rations).toBe(1)
  })

  test('the vigil comes after rest, and whoever keeps all of it has no rest', () => {
    const party = pair()
    party.campaign.request('road.setRoutine', { lodging: 'camp' })
    party.type('end day')
    expect(ep(party)).toEqual([2, 1])
    party.campaign.request('road.setRoutine', { vigil: { [party.ids.Pib!]: 3 } })
    party.type('march 5', 'march 7', 'rest', 'rest')
    expect(ep(party)).toEqual([1, 5])
  })

  test('a night without sleep is 3 EP, and keeps no vigil besides', () => {
    const party = pair({ torches: 3 })
    party.type('camp', 'rest', 'rest', 'march 5')
    expect(ep(party)).toEqual([3, 3])
  })

  test('in Sables a camp with no fire gives no rest, and the cold bites all but elves', () => {
    const party = pair({ ep: 1 }).set('Marl', { race: 'elf', rations: 0 }).on(SABLES, 5)
    party.campaign.request('wilds.set', { weather: 'Cold snap' })
    party.campaign.request('road.setRoutine', { lodging: 'camp', habits: ['exposed'] })
    expect(party.do('start fire', 4)).toContain('has no fire')
    party.type('rest')
    expect(ep(party)).toEqual([1, 4])
    expect(party.do('build shelter', 12)).toContain('a shelter for 2')
    party.do('start fire', 12)
    party.type('rest')
    expect(ep(party)).toEqual([0, 3])
  })
})

describe('an Interval’s end', () => {
  test('gives all who rest the same 1D6 of FP, and marchers none', () => {
    const party = pair({ fp: 0 })
    expect(party.do('march 5')).not.toContain('FP')
    expect(party.do('rest', 4)).toContain('Marl and Pib: +4 FP.')
  })

  test('sends mana to whoever is missing most, and less through armour', () => {
    const party = pair({ air: 1, fire: 1 }).set('Marl', { mp: 5 }).set('Pib', { mp: 0 })
    expect(party.type('march 5')).toContain('Pib: +3 MP.')
    expect(party.set('Pib', { armour: 'complete chain' }).type('rest')).toMatch(/Marl: \+1 MP.$/)
  })

  test('ends the effects whose time is up', () => {
    const party = pair()
    party.campaign.dispatcher.transact('Bless', (table) => {
      const { sheet } = table.character(party.ids.Pib!)
      addEffect(sheet as Sheet, { name: 'Blessing', until: table.now + 12 * 3600 })
    })
    expect(party.type('rest')).not.toContain('Blessing')
    expect(party.type('rest')).toContain('Blessing wears off Pib.')
  })

  test('lets the GM alter any change, and logs that they did', () => {
    const party = pair()
    const answers = { miles: 8, [`ep-${party.ids.Pib}`]: 1 }
    expect(party.do({ id: 'end-watch', answers })).toContain('Overruled: Pib has +1 EP, not +3.')
    expect(ep(party)).toEqual([2, 1])
  })

  test('foraging costs a mile unless it ties, and a success is a ration', () => {
    const party = pair()
    expect(party.do('forage', 12)).toContain('covers 5 miles')
    expect(party.set('Pib', { survival: 2 }).do('forage', 11)).toMatch(
      /Pib gathers 1 ration.\n.* 4 miles/,
    )
  })

  test('a place is foraged once a cycle', () => {
    const party = pair().onTheMap().set('Pib', { survival: 2 })
    const stay = { id: 'end-watch', answers: { activity: 'work', habits: ['foraging'] } }
    expect(party.do(stay, 12)).toContain('Pib gathers 1 ration.')
    expect(party.do(stay)).toContain('has given all the food')
    party.campaign.request('road.putGroup', { cell: { q: 1, r: 0 } })
    expect(party.do(stay, 12)).toContain('Pib gathers 1 ration.')
  })

  test('without a landmark, the Margin is the miles made good', () => {
    const party = pair().onTheMap()
    party.campaign.request('road.setRoute', { waypoints: [{ q: 0, r: 2 }] })
    expect(party.do('navigate', 12)).toContain('only 2 in the right direction')
    expect(party.do('navigate', 7)).toContain('3 miles astray')
    expect(party.campaign.request('road.plan').summary).toBe('11 miles across country')
  })
})

describe('those who are not on the road', () => {
  test('Downtime feeds everyone, and each week heals half of current HP', () => {
    const party = new Party({ Marl: { strength: 1, hp: 1, ep: 2 } })
    const weeks = [1, 2, 3, 4].map(() => (party.type('downtime 1 week'), party.stats('Marl').hp))
    expect([weeks, ep(party), party.when]).toEqual([[2, 3, 5, 7], [0], 'Yonders 29, Morning'])
  })

  test('Downtime offers what is left of a session’s four weeks', () => {
    const party = pair()
    expect(party.type('travel 30', 'downtime')).toContain('Downtime: 25 days.')
  })

  test('a convalescent heals while the rest travel, and the absent are left alone', () => {
    const party = new Party({
      Marl: { rations: 9, strength: 4 },
      Pib: { hp: 2, presence: 'convalescing' },
      Hask: { hp: 2, ep: 1, presence: 'away' },
    })
    party.type('travel 7 days')
    expect(['Pib', 'Hask'].map((name) => party.stats(name).hp)).toEqual([3, 2])
    expect([party.stats('Marl').rations, party.stats('Hask').ep]).toEqual([2, 1])
  })

  test('groups share the clock, but not their pace or their food', () => {
    const party = pair().set('Pib', { rations: 0 })
    const { campaign, ids } = party
    campaign.request('road.setTraveller', { id: ids.Marl!, shares: true })
    party.do({ id: 'split-group', answers: { leavers: [ids.Pib!] } })
    const group = campaign.request('road.plan').groups[1]!.value
    campaign.request('road.setRoutine', { group, pace: 'caravan' })
    expect(campaign.request('road.forecast', { group })!.needs).toBe('Needs 7 rations.')
    expect(party.type('end day')).toMatch(
      /troupe covers 5[^]*Pib’s group covers 4[^]*Pib goes hungry/,
    )
    party.do({ id: 'rejoin-group' })
    expect(party.type('end day')).toContain('The troupe eats 2 rations.')
  })
})

describe('a game with house travel', () => {
  test('keeps hours, and turns the date at midnight', () => {
    const party = new Party({ Kate: { rations: 2 } }, 'boothill')
    expect(party.when).toBe('1 January, 06:00')
    expect(party.type('wait 3 hours', 'march')).toContain('covers 8 miles')
    party.type('wait 12.5 hours')
    expect(party.when).toBe('2 January, 00:30')
    expect(party.type('end day')).toContain('eats 1 ration')
  })

  test('a forced march or an empty stomach costs the night’s recovery', () => {
    const party = new Party({ Vex: { rations: 2, hp: 1 } }, 'tactics')
    expect(party.type('march 15', 'end day')).not.toContain('regains')
    expect(party.type('end day')).toContain('regains')
    expect(party.type('end day')).not.toContain('regains')
  })
})

test.each([
  ['march -3', '“-3” is not an amount'],
  ['march 2.5', 'whole number of miles'],
  ['march 5000', 'Miles must be at most 1000'],
  ['downtime 3 hours', 'whole number of days'],
  ['wait 0 minutes', 'no time at all'],
])('“%s” is refused', (line, reason) => {
  expect(() => pair().type(line)).toThrow(reason)
})

test.each(['march 5', 'end day', 'wait 2 hours'])('“%s” first ends a fight left open', (line) => {
  const party = new Party({ Marl: { rations: 3 } })
  party.type('2 goblins', 'fight')
  expect(party.type(line)).toMatch(/The fight ends after 1 round\.\nThe troupe/)
  expect(party.campaign.dispatcher.draft().fight).toBeNull()
})

test('those who fare alike are told of together', () => {
  const party = new Party({ A: {}, B: {}, C: {}, D: {}, E: {} })
  expect(party.type('end day')).toContain('No food: Everyone goes hungry.\nEveryone: −1 HP.')
  expect(party.set('A', { rations: 1 }).type('end day')).toContain('B, C, D and E: −1 HP.')
})

test('the fallen neither keep the vigil nor forage', () => {
  const party = new Party({ Marl: { rations: 1 }, Pib: { rations: 1, survival: 3, hp: 0 } })
  expect(party.do('forage', 7)).toContain('Foraging: Marl rolls')
  expect(party.type('camp', 'end day')).toContain('Marl keeps the vigil.')
})

test('the stash feeds whoever has run out, and is counted but not eaten by the forecast', () => {
  const party = pair()
  party.type('pib stashes 5 rations')
  const food = () => party.campaign.request('road.supplies')[0].supplies[0]
  party.campaign.request('road.forecast', {})
  expect(food()).toMatchObject({ text: '10 rations', lasts: '5 days' })
  party.type('end day')
  expect(food()).toMatchObject({ text: '8 rations', lasts: '4 days' })
  expect([party.stats('Marl').rations, party.stats('Pib').rations]).toEqual([4, 0])
})
