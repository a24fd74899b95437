import { describe, expect, test } from 'vitest'
import { SECONDS_A_DAY as DAY, SECONDS_AN_HOUR as HOUR } from '@main/rules/core/calendar/calendar'
import { Party } from './testing'

const nowOf = ({ campaign }: Party) => campaign.dispatcher.draft().now

/** Stops the clock once, so many seconds from now, and adds up the time that it is told of. */
function alarmIn(party: Party, seconds: number) {
  const at = nowOf(party) + seconds
  const alarm = { at, seconds: 0 }
  party.campaign.dispatcher.registry.timers.push({
    nextStop: () => at,
    *elapse(table, { from, to }) {
      alarm.seconds += to - from
      if (from < at && at <= to) table.log({ kind: 'travel', audience: 'gm', text: 'Ding.' })
    },
  })
  return alarm
}

const walkers = (ruleset = 'mythos') => new Party({ Ada: { rations: 20 } }, ruleset)

test.each([
  ['bind', 'next-round', 6],
  ['skirmish', 'run-round', 15],
  ['tactics', 'next-turn', 3],
  ['mythos', 'next-exchange', 10],
  ['boothill', 'next-turn', 10],
])('%s: each round moves the clock, the last one included', (ruleset, id, seconds) => {
  const party = walkers(ruleset)
  const alarm = alarmIn(party, 1)
  party.type('fight')
  const dice = ruleset === 'skirmish' ? [1] : []
  expect(party.do({ id, answers: { undeclared: true } }, ...dice)).toContain('Ding.')
  expect(alarm.seconds).toBe(seconds)
  party.type('end fight')
  expect(nowOf(party)).toBe(alarm.at - 1 + 2 * seconds)
})

describe.each(['wait 3 days', 'travel 3 days', 'travel 60', 'travel', 'downtime 1 week'])(
  '%s',
  (line) => {
    test.each([DAY + 1234, DAY + 6 * HOUR])(
      'halts when something falls due, %i seconds on',
      (seconds) => {
        const party = walkers()
        const alarm = alarmIn(party, seconds)
        expect(party.type(line)).toContain('Ding.')
        expect([nowOf(party), alarm.seconds]).toEqual([alarm.at, seconds])
      },
    )
  },
)

test('a march that is interrupted loses no miles', () => {
  const party = walkers()
  alarmIn(party, 4 * HOUR)
  party.type('travel 1 day')
  expect(party.type('march')).toContain('covers 10 miles')
})

test('a night that ends during a fight is settled once the fight is over', () => {
  const party = walkers()
  party.type('camp', `wait ${18 * HOUR - 5} seconds`, 'fight')
  party.do({ id: 'next-exchange' })
  expect(party.stats('Ada').rations).toBe(20)
  party.type('end fight')
  expect(party.stats('Ada').rations).toBe(19)
  party.type('wait 1 hour')
  expect([party.stats('Ada').rations, party.when]).toEqual([19, '2 January, 07:00'])
})

describe('what cannot be done in the time', () => {
  test.each(['bind', 'mythos', 'boothill'])(
    '%s: march 300 is stopped, and can be overruled',
    (ruleset) => {
      const party = walkers(ruleset)
      expect(() => party.type('march 300')).toThrow(/at most (24|30) miles.*“travel 300”/)
      const answers = { activity: 'march', miles: 300, 'too-far': true }
      expect(party.do({ id: 'end-watch', answers })).toContain('covers 300 miles')
    },
  )

  test('the last ten minutes of an Interval are not a whole march', () => {
    const party = walkers('bind')
    party.type('wait 350 minutes')
    expect(() => party.type('march 5')).toThrow('at most 1 mile')
  })
})

describe('nights', () => {
  test.each(['skirmish', 'tactics', 'mythos', 'boothill'])(
    '%s: are at home until the party sets out',
    (ruleset) => {
      const party = walkers(ruleset)
      expect(party.type('end day')).not.toMatch(/covers|eats|hungry/)
      expect(party.type('march', 'end day')).toMatch(
        /covers[^]*covers[^]*sleeps in camp[^]*eats 1 ration/,
      )
    },
  )

  test('a routine of inns finds none in open country', () => {
    const party = walkers('bind').onTheMap()
    party.campaign.request('road.setRoutine', { lodging: 'roof', isHalted: true })
    expect(party.type('end day')).toContain('sleeps in a bothy')
    party.campaign.request('road.putGroup', { cell: { q: 2, r: 3 } })
    expect(party.type('end day')).toContain('sleeps in camp')
  })
})
