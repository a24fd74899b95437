import { expect, test } from 'vitest'
import { formatOf } from '../open'

function upgraded(ruleset: string, kind: string, record: object) {
  const stored = { kind, id: 'one', data: JSON.stringify(record) }
  return JSON.parse(formatOf(ruleset).upgraderFrom({}, [stored]).record(stored)[0].data)
}

const sheetOf = (ruleset: string, sheet: object) =>
  upgraded(ruleset, 'character', { id: 'one', name: 'Ada', role: 'player', sheet }).sheet

test('the minutes of format 1 become seconds', () => {
  expect(upgraded('bind', 'clock', { now: 360 }).now).toBe(21_600)
  expect(
    upgraded('bind', 'road', { nextRollAt: 2, encounters: [{ id: 'a', at: 3, text: 'Wolves' }] }),
  ).toMatchObject({ nextRollAt: 120, encounters: [{ at: 180 }] })
  expect(upgraded('bind', 'handout', { givenAt: 2 }).givenAt).toBe(120)
  expect(formatOf('bind').upgraderFrom({}, []).entry({ at: 2, who: [] }).at).toBe(120)
})

test('so do those within sheets', () => {
  const effects = [
    { name: 'Curse', from: 1, until: 2 },
    { name: 'Prone', until: 'fight' },
  ]
  expect(sheetOf('bind', { effects }).effects).toMatchObject([
    { from: 60, until: 120 },
    { until: 'fight' },
  ])
  const wounds = [{ location: 'head', severity: 'light', damage: 3, reduction: 5, at: 2 }]
  const history = [{ at: 2, before: 14, after: 9, reason: 'Shot' }]
  expect(sheetOf('boothill', { wounds, history, outUntil: 3, restMinutes: 30 })).toMatchObject({
    wounds: [{ at: 120 }],
    history: [{ at: 120 }],
    outUntil: 180,
    restSeconds: 1800,
  })
  expect(sheetOf('mythos', { careMinutes: 4320 }).careNights).toBe(3)
})
