import { copyFileSync, existsSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createCampaign } from '@main/campaign/open'
import { newCampaign, scratchFolder, type } from '@main/campaign/testing/campaigns'
import { openStore } from '@main/storage/file'
import { lock } from '@main/storage/lock'
import * as recovery from './recovery'
import { newSession } from './testing'

/** A session whose window holds a line that is typed and not yet saved. */
async function typing() {
  let unsaved: string | undefined
  let opening = 0
  const { session, path } = await newSession({
    async flush() {
      await new Promise(setImmediate)
      if (!unsaved || !session.isCurrent(opening) || session.host.store.outsideChange()) return
      type(session.host.campaign, `log ${unsaved}`)
      unsaved = undefined
    },
  })
  const theirs = join(dirname(path), 'theirs')
  copyFileSync(path, theirs)
  type(session.host.campaign, 'log Saved')
  await session.host.backups.idle()
  ;[unsaved, opening] = ['Typed', session.opening]
  return { session, path, theirs, opening }
}

function logOf(path: string) {
  const store = openStore(path, { readOnly: true })
  const texts = store.log.latest(9).map(({ text }) => text)
  store.close()
  return texts
}

const beside = (path: string, remark: string) => path.replace('.bothy', ` (${remark}).bothy`)

function closedCampaign() {
  const campaign = newCampaign('bind')
  campaign.close()
  return campaign.dispatcher.store.path
}

test.each([
  ['closing it', (session) => session.close()],
  ['opening another', (session) => session.open(closedCampaign())],
  ['starting another', (session) => session.create(() => newCampaign('bind'))],
])('what is being typed reaches its campaign before %s', async (_name, leave) => {
  const { session, path, opening } = await typing()
  await leave(session)
  expect(logOf(path)).toEqual(['Saved', 'Typed'])
  expect(session.isCurrent(opening)).toBe(false)
})

test.each([
  ['bar those in use outside it', (kept) => [kept], 1],
  ['unless the window has not said which it uses', () => undefined, 2],
])('closing sweeps away unused pictures, %s', async (_name, inUse, left) => {
  const { session, path } = await newSession({ flush: async () => inUse(kept) })
  const { store } = session.host
  const info = { type: 'image/png', width: 1, height: 1 }
  const [kept] = ['kept', 'stray'].map((bytes) =>
    store.transaction(() => store.pictures.add(Buffer.from(bytes), info)),
  )
  await session.open(path)
  expect(store.pictures.hashes()).toHaveLength(2)
  await session.close()
  await session.open(path)
  expect(session.host.store.pictures.hashes()).toHaveLength(left)
  expect(session.host.store.pictures.hashes()).toContain(kept)
})

// Windows does not let an open file be moved or deleted at all.
describe.runIf(process.platform !== 'win32')('when the open file is taken', () => {
  test.each([
    ['replaced', renameSync],
    ['written over', copyFileSync],
  ])('and %s, what is being typed goes to our version and never to theirs', async (_name, put) => {
    const { session, path, theirs, opening } = await typing()
    put(theirs, path)
    await recovery.chooseVersion(session, 'theirs')
    expect([session.has(path), session.isCurrent(opening)]).toEqual([true, false])
    expect(logOf(path)).toEqual([])
    expect(logOf(beside(path, 'from this computer'))).toEqual(['Saved', 'Typed'])
  })

  test('and put back, what is being typed goes back with it', async () => {
    const { session, path } = await typing()
    rmSync(path)
    await recovery.putBack(session)
    expect(logOf(path)).toEqual(['Saved', 'Typed'])
  })

  test('a link to it is the same campaign', async () => {
    const { session, path, opening } = await typing()
    const link = join(scratchFolder(), 'link.bothy')
    symlinkSync(path, link)
    await session.open(link)
    expect([session.trouble, session.isCurrent(opening)]).toEqual([null, true])
  })
})

test('a new campaign may replace the open one, which is closed first and kept', async () => {
  const { session, path } = await typing()
  await session.create(() => {
    recovery.setAside(session, path, 'replaced')
    expect(session.current).toBe(null)
    return createCampaign(path, { ruleset: 'bind', name: 'New' })
  })
  expect([logOf(path), logOf(beside(path, 'replaced'))]).toEqual([[], ['Saved', 'Typed']])
})

test('a backup is restored beside a file that another program has open', async () => {
  const { session, path } = await typing()
  await session.close()
  const unlock = lock(path)
  const { key } = recovery.listBackups(session).at(-1)!
  expect(await recovery.restore(session, key, () => '')).toBe('Road.bothy')
  unlock()
  expect(logOf(session.host.store.path)).toEqual(['Saved'])
  expect([session.has(beside(path, 'restored')), existsSync(path)]).toEqual([true, true])
})
