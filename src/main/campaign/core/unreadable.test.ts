import { expect, test } from 'vitest'
import { withDatabase } from '@main/storage/database'
import { newCampaign, reopened, type } from '../testing/campaigns'

/** As another program, or a later Bothy, might leave it. */
function withUnknownLodging() {
  const before = newCampaign('bind', { sample: true })
  const { path } = before.dispatcher.store
  before.close()
  const spoil = `UPDATE records SET data = json_set(data, '$.main.lodging', 'igloo') WHERE kind = 'road'`
  withDatabase(path, (db) => db.exec(spoil))
  const campaign = reopened(before)
  return { campaign, road: () => campaign.dispatcher.store.records.one('road', 'the') }
}

test('an unreadable journey is told of on opening, and the rest plays without touching it', () => {
  const { campaign, road } = withUnknownLodging()
  const stored = road()
  expect(campaign.request('unreadable.list')).toMatchObject([
    { kind: 'road', message: 'The journey cannot be read (the lodging cannot be “igloo”).' },
  ])
  expect(type(campaign, 'marl -1 hp', 'log Onward')).toContain('Onward')
  expect(() => type(campaign, 'march 7')).toThrow(/journey cannot be read.*Restore or discard/)
  expect(road()).toBe(stored)
})

test('discarding it is a step, and Undo brings back its bytes', () => {
  const { campaign, road } = withUnknownLodging()
  const stored = road()
  campaign.request('unreadable.discard', { kind: 'road', id: 'the' })
  type(campaign, 'march 7')
  expect(campaign.request('unreadable.list')).toEqual([])

  campaign.request('history.undo')
  campaign.request('history.undo')
  expect(road()).toBe(stored)
  expect(campaign.request('unreadable.list')).toHaveLength(1)
})
