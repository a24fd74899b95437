import { describe, expect, test } from 'vitest'
import { rulesetFor } from '@main/rules'
import { toldTo } from '../audience/log'
import { kindsFor } from '../features'
import { Party } from '../road/testing'
import { contents } from '../testing/campaigns'

const walker = (ruleset = 'bind') => new Party({ Marl: { rations: 6 } }, ruleset)
const open = ({ campaign }: Party) => campaign.request('thread.list', { isOpen: true })
const pills = ({ campaign }: Party) =>
  campaign.request('thread.clocks').map(({ title, clock }) => `${title}: ${clock!.reading}`)
const playersRead = ({ campaign }: Party) =>
  toldTo('everyone', campaign.dispatcher.store.log.latest(50))

describe('a clock', () => {
  test.each(['downtime 2 weeks', 'travel 10 days', 'travel 100', 'wait 9 days'])(
    'stops “%s” on the day that it fills',
    (line) => {
      const party = walker()
      party.type('clock The ice breaks 3 steps every day')
      expect(party.type(line)).toContain('The clock is full: The ice breaks.')
      expect([party.when, pills(party)]).toEqual(['Yonders 4, Morning', ['The ice breaks: now']])
      expect(party.type('wait 1 hour')).not.toContain('ice')
    },
  )

  test.each(['bind', 'mythos'])('in %s, reads as a GM would say it, soonest first', (ruleset) => {
    const party = walker(ruleset)
    party.type('clock Alarm 6 steps', 'clock The war band arrives at dusk')
    party.type('clock Wenna wakes in 1 hour', 'wait 10 minutes', 'tick alarm +2')
    expect(pills(party)).toEqual([
      'Wenna wakes: 50 min',
      'The war band arrives: dusk',
      'Alarm: 2 of 6',
    ])
  })

  test('keeps its place while paused, and a tick by hand brings its day nearer', () => {
    const party = walker()
    party.type('clock Flood 4 every 30 minutes', 'wait 40 minutes', 'pause flood', 'wait 3 hours')
    expect(pills(party)).toEqual(['Flood: 80 min'])
    party.type('start flood', 'tick flood')
    expect(pills(party)).toEqual(['Flood: 50 min'])
    expect(party.type('tick flood 2')).toContain('The clock is full')
    expect(() => party.type('tick flood')).toThrow('is full')
  })

  test('that is only prepared, or is closed, stops nothing', () => {
    const party = walker()
    const id = party.campaign.request('thread.create', { title: 'Siege' })
    party.campaign.request('thread.set', { id, clock: { steps: 1, secondsAStep: 60 } })
    party.type('debt 10 sp in 2 days', 'close 10 sp')
    expect(party.type('downtime 1 week')).not.toMatch(/Time is up|to go/)
    expect(pills(party)).toEqual([])
  })

  test('is undone with the time that filled it', () => {
    const party = walker()
    party.type('clock Dawn patrol in 2 hours')
    const before = contents(party.campaign)
    party.type('wait 3 hours')
    party.campaign.request('history.undo')
    expect(contents(party.campaign)).toEqual(before)
  })

  test.each([
    ['clock Doom 0 steps', '1 to 100 steps'],
    ['clock Doom in 0 days', 'no time at all'],
    ['clock Doom in 500 years', 'a hundred years'],
    ['tick doom', 'No clock is called “doom”'],
  ])('“%s” is refused', (line, why) => expect(() => walker().type(line)).toThrow(why))
})

test('a promise is typed in the players’ log, and a plan is not in it at all', () => {
  const party = walker()
  party.type('promise find the 3 oxen by dusk', 'plan Odda hides the ledger', 'close oxen')
  party.type('clock Odda flees 1 step', 'tick flees', 'close ledger')
  const read = playersRead(party).slice(1)
  expect(read.map(({ text }) => text)).toEqual([
    'Promise: Find the 3 oxen.',
    'Settled: Find the 3 oxen.',
  ])
  expect(read.flatMap(({ tallies }) => tallies!.map(({ verb }) => verb))).toEqual([
    'promised',
    'settled',
  ])
  expect(party.type('reveal odda')).toBe('Plan: Odda flees.')
  expect(playersRead(party).at(-1)!.text).toBe('Plan: Odda flees.')
})

test('a Region offers its next ready Segment, and running that readies the next', () => {
  const party = walker().onTheMap()
  const { campaign } = party
  const threadId = campaign.request('thread.create', { title: 'The bear' })
  for (const [title, region] of Object.entries({ Tracks: 'forest', 'The den': 'Hills' })) {
    const id = campaign.request('segment.create', { threadId, title })
    campaign.request('segment.set', { id, region })
  }
  campaign.request('road.setRoute', { waypoints: [{ q: 0, r: 3 }] })
  expect(party.type('travel')).toContain('“Tracks” is ready')
  party.do(campaign.dispatcher.store.log.latest(9).find(({ button }) => button)!.button!.call)
  expect(open(party)[0]!.segments.map(({ state }) => state)).toEqual(['done', 'ready'])
})

test('a Thread of format 1 keeps its Segments, and the log’s buttons still find them', () => {
  const upgrader = kindsFor(rulesetFor('bind')).format.upgraderFrom({}, [])
  const upgraded = (...states: string[]) => {
    const segments = states.map((state) => ({ title: state, region: 'Town', notes: 'Hush', state }))
    const data = JSON.stringify({ id: 'a', title: 'Salt', segments })
    return upgrader.record({ kind: 'thread', id: 'a', data }).map((each) => JSON.parse(each.data))
  }
  expect(upgraded('done', 'ready')).toMatchObject([
    { title: 'Salt', kind: 'quest', isOpen: true, isSecret: true },
    { id: 'a/0', threadId: 'a', order: 0, state: 'done', notes: 'Hush' },
    { id: 'a/1', threadId: 'a', order: 1, state: 'ready', region: 'Town' },
  ])
  expect(upgraded('done')[0].isOpen).toBe(false)
  const call = { id: 'run-segment', answers: { thread: 'a', segment: '1' } }
  expect(upgrader.call(call).answers).toEqual({ segment: 'a/1' })
})
