import { expect, test } from 'vitest'
import { checkCampaign } from '@main/campaign/check'
import { contents, type } from '@main/campaign/testing/campaigns'
import { withDatabase } from '@main/storage/database'
import { restoreRecord } from './restore-record'
import { newSession } from './testing'

/** A campaign in which Pib's record is garbled, after whatever `play` does. */
async function garbled(play) {
  const { session, path } = await newSession({}, { sample: true })
  await play(session.host)
  const whole = contents(session.host.campaign)
  await session.close()
  withDatabase(path, (db) => db.exec(`UPDATE records SET data = '{"cut":' WHERE title = 'Pib'`))
  await session.open(path)
  const { host } = session
  expect(checkCampaign(host.campaign)[0]).toContain('cannot be read')
  const [{ kind, id }] = host.campaign.request('unreadable.list')
  return { host, whole, target: { kind, id } }
}

test.each([
  ['the last step that touched it', ({ campaign }) => type(campaign, 'pib -1 hp', 'marl -1 hp')],
  ['the newest backup in which it reads', ({ backups }) => backups.backUp('On opening')],
])('an unreadable record is restored from %s, and Undo takes that back', async (_name, play) => {
  const { host, whole, target } = await garbled(play)
  await host.backups.backUp('Asked for')
  await restoreRecord(host, target)
  expect(contents(host.campaign)).toEqual(whole)
  expect(host.campaign.request('unreadable.list')).toEqual([])
  host.campaign.request('history.undo')
  expect(host.store.records.one(target.kind, target.id)).toBe('{"cut":')
})

test('with no readable version anywhere, it says so and keeps what there is', async () => {
  const { host, target } = await garbled(() => undefined)
  await expect(restoreRecord(host, target)).rejects.toThrow('No backup on this computer')
  expect(host.store.records.one(target.kind, target.id)).toBe('{"cut":')
})
