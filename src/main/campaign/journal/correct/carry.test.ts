import fc from 'fast-check'
import { expect, test } from 'vitest'
import { carried } from './carry'

test('numbers move by the difference, so what happened since is kept', () => {
  const versions = { was: { wounds: 4 }, ought: { wounds: 1, ep: 1 }, now: { wounds: 6, ep: 2 } }
  expect(carried(versions)).toEqual({ value: { wounds: 3, ep: 3 }, clashed: false })
})

test('a list loses what should not have been, gains what should, and keeps the rest', () => {
  const ration = (count: number) => ({ name: 'Ration', count })
  const { value } = carried({
    was: [ration(3), { harm: 2 }, 'prone'],
    ought: [ration(2), { harm: 5 }, 'dazed'],
    now: [ration(2), { harm: 2 }, 'prone', { harm: 5 }, 'dazed'],
  })
  expect(value).toEqual([ration(1), { harm: 5 }, 'dazed', { harm: 5 }])
})

test('what has since been set otherwise, or moved, is left and reported', () => {
  expect(carried({ was: 'low', ought: 'high', now: 'fled' })).toEqual({
    value: 'fled',
    clashed: true,
  })
  const moved = { was: { q: 1, r: 1 }, ought: { q: 2, r: 1 }, now: { q: 5, r: 5 } }
  expect(carried(moved)).toEqual({ value: moved.now, clashed: true })
})

test('a correction and its reverse leave any tally as it was', () => {
  const tally = fc.record({ a: fc.integer(), b: fc.record({ c: fc.integer() }) })
  fc.assert(
    fc.property(tally, tally, tally, (was, ought, now) => {
      const { value } = carried({ was, ought, now })
      expect(carried({ was: ought, ought: was, now: value }).value).toEqual(now)
    }),
  )
})
