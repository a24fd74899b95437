import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { forecast } from '@main/rules/core/road/forecast'
import { finished } from '../core/finished'
import { publicOverland } from '../audience/overland'
import { newCampaign } from '../testing/campaigns'
import { roadOf } from './road-of'
import { Party } from './testing'

const walker = () => new Party({ Marl: { rations: 6, strength: 4 } })
const hex = (q: number, r = 0) => ({ q, r })
const marker = ({ campaign }: Party) => campaign.request('overland.view')!.groups[0]!

describe('a route', () => {
  test('goes round a marsh by road, unless a waypoint says otherwise', () => {
    const party = walker().onTheMap({ terrain: 'marsh' })
    party.campaign.request('road.putGroup', { cell: hex(0, 1) })
    party.campaign.request('road.setRoute', { waypoints: [hex(6, 1)] })
    expect(party.campaign.request('road.plan').summary).toBe('35 miles, 10 of them across country')
    party.campaign.request('road.setRoute', { waypoints: [hex(1, 3), hex(6, 1)] })
    expect(marker(party).route).toContainEqual(hex(1, 3))
  })

  test('keeps progress within a hex, and charges for turning back', () => {
    const party = walker().onTheMap({ milesAHex: 6 })
    const summary = (to: ReturnType<typeof hex>) => {
      party.campaign.request('road.setRoute', { waypoints: [to] })
      return party.campaign.request('road.plan').summary
    }
    summary(hex(3))
    party.type('march', 'march')
    expect(marker(party).point.x).toBeCloseTo(10 / 6)
    expect([summary(hex(4)), summary(hex(0))]).toEqual(['14 miles by road', '10 miles by road'])
  })

  test('ends at a place, whose board lasts only until the party marches on', () => {
    const party = walker().onTheMap()
    party.campaign.request('place.save', {
      place: { name: 'Stannow', cell: hex(3), lodging: 'board' },
    })
    party.campaign.request('road.setRoute', { waypoints: [hex(3)] })
    expect(party.type('travel')).toContain('The troupe reaches Stannow.')
    expect(party.when).toBe('Yonders 2, Afternoon')
    expect(party.type('end day', 'end day')).not.toMatch(/covers|eats/)
    expect(party.type('travel 10')).toContain('eats 1 ration')
  })
})

describe('the calendar', () => {
  function withEvent() {
    const party = walker()
    const event = {
      title: 'Fair',
      date: { year: 8104, month: 0, day: 4 },
      repeats: 'days' as const,
      everyDays: 10,
    }
    party.campaign.request('event.save', { event })
    return party
  }

  test('stops travel and Downtime at each event', () => {
    const party = withEvent()
    expect(party.type('travel 5 days')).toMatch(/Today: Fair\n.*2 days to go/)
    party.type('downtime 4 weeks')
    expect(party.when).toBe('Yonders 14, Morning')
  })

  test('applies what falls between on going forward, but not on a correction', () => {
    const party = withEvent()
    const [onward, , correction] = party.campaign.request('calendar.day', { day: 2 }).buttons
    party.do(correction!.call)
    expect([party.when, party.stats('Marl').rations]).toEqual(['Yonders 3, Morning', 6])
    party.campaign.request('history.undo')
    party.do(onward!.call)
    expect([party.when, party.stats('Marl').rations]).toEqual(['Yonders 3, Morning', 4])
    const { days } = party.campaign.request('calendar.view', { span: 'month' }).months[0]!
    expect(days[1]).toMatchObject({ miles: 10, meals: 1 })
    expect(days[2]!.omens).toMatchObject([{ label: 'Eclipse' }])
  })
})

test('the players are shown nothing secret', () => {
  const party = walker().onTheMap()
  const { campaign } = party
  campaign.request('place.save', { place: { name: 'SECRET', cell: hex(9) } })
  campaign.request('place.save', { place: { name: 'SECRET', cell: hex(0), isSecret: true } })
  campaign.request('place.save', { place: { name: 'Inn', cell: hex(1), notes: 'SECRET' } })
  campaign.request('road.setRoute', { waypoints: [hex(9)] })
  party.type('march')
  const map = publicOverland(campaign.dispatcher.draft())!
  expect(JSON.stringify(map)).not.toMatch(/SECRET|"q":[2-9]|unpainted/)
  expect(Object.keys(map.hexes)).toEqual(['0,0', '1,0', '2,0', '0,1', '1,1'])
  expect(map.places.map(({ name }) => name)).toEqual(['Inn'])
})

describe('the forecast', () => {
  test('shows that the sample’s troupe will run short of food unless it hurries', () => {
    const { paces, days } = newCampaign('bind', { sample: true }).request('road.forecast')!
    const food = Object.fromEntries(paces.map(({ label, cells }) => [label, cells[2]!.text]))
    expect(food).toMatchObject({ Steady: '4 short', Brisk: '12' })
    expect(days.find(({ notes }) => notes.some(({ tone }) => tone === 'bad'))!.date).toBe(
      'Sables 31',
    )
  })

  const traveller = fc.record({
    race: fc.constantFrom('human', 'elf', 'gnome'),
    strength: fc.integer({ min: -1, max: 3 }),
    rations: fc.nat(4),
    torches: fc.nat(4),
    ep: fc.nat(3),
  })
  const journey = fc.record({
    cast: fc.dictionary(fc.constantFrom('A', 'B', 'C'), traveller, { minKeys: 1 }),
    date: fc.tuple(fc.nat(5), fc.constantFrom(1, 29, 58)),
    weather: fc.constantFrom('', 'Snow', 'Hurricane', 'Heatwave'),
    routine: fc.record({
      pace: fc.constantFrom('caravan', 'steady', 'brisk', 'forced'),
      lodging: fc.constantFrom('camp', 'roof'),
      habits: fc.subarray(['exposed', 'no-fire']),
    }),
    milesAHex: fc.constantFrom(2.5, 5, 6),
    to: fc.record({ q: fc.integer({ min: 1, max: 7 }), r: fc.nat(3) }),
  })

  test('equals the journey as played, with chance switched off', () => {
    const equalsPlay = fc.property(journey, ({ cast, date, weather, routine, milesAHex, to }) => {
      const party = new Party(cast).on(...date).onTheMap({ milesAHex })
      const { campaign } = party
      campaign.request('wilds.set', { weather, heedsOmens: true })
      campaign.request('road.setRoutine', routine)
      campaign.request('road.setRoute', { waypoints: [to] })
      const table = campaign.dispatcher.draft()
      const plan = { groupId: '', pace: routine.pace }
      const { end } = finished(forecast(roadOf(table), table.copyOfState(), plan))
      const { days } = campaign.request('road.forecast')!

      while (campaign.request('road.plan').hasRoute) party.type('travel')
      const played = roadOf(campaign.dispatcher.draft())
      expect(played.table.now).toBe(end.table.now)
      expect(played.table.characters('player')).toEqual(end.table.characters('player'))
      for (const { day, miles, rations } of days) {
        const { miles: walked, used } = played.diary(day)
        expect([walked, used.rations ?? 0]).toEqual([miles, rations])
      }
    })
    fc.assert(equalsPlay, { numRuns: 25 })
  })
})

test('a place’s article is lower case within a sentence, and a place off the map is left out', () => {
  const party = new Party({ Marl: { rations: 5 } }).onTheMap()
  const { campaign } = party
  campaign.request('place.save', { place: { name: 'The Gullet', cell: { q: 1, r: 0 } } })
  campaign.request('place.save', { place: { name: 'Far End', cell: { q: 13, r: 0 } } })
  campaign.request('road.setRoute', { waypoints: [{ q: 1, r: 0 }] })
  expect(party.type('march')).toContain('reaches the Gullet.')
  expect(campaign.request('road.plan').heading).toBe('At the Gullet')
  party.onTheMap({ columns: 8 })
  expect(campaign.request('overland.view')?.places.map(({ name }) => name)).toEqual(['The Gullet'])
})

test('one number fills every pack, and takes from none', () => {
  const party = new Party({ Marl: {}, Pib: { rations: 5 } })
  expect(party.type('stock up 3')).toBe('Marl packs 3 rations.')
})

test('the whole troupe cannot split off from itself', () => {
  const party = new Party({ Marl: {}, Pib: {} })
  const leavers = Object.values(party.ids)
  expect(() => party.do({ id: 'split-group', answers: { leavers } })).toThrow('must stay behind')
})
