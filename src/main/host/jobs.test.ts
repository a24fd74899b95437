import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { checkCampaign } from '@main/campaign/check'
import { openCampaign } from '@main/campaign/open'
import { contents, scratchFolder, type } from '@main/campaign/testing/campaigns'
import type { AppSession } from './app-session'
import { newSession } from './testing'

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

async function importing(session: AppSession) {
  const path = join(scratchFolder(), 'The Mill.md')
  writeFileSync(path, 'The wheel turns with no water.')
  const inputs = (await session.run('import', 'readInputs', { paths: [path] }))!
  const { lender } = session.host
  return () => session.run('import', 'applyImport', { inputs, choices: [] }, { lender })
}

describe('what a job stores', () => {
  test('is shown, backed up and undone like any step, and play goes on', async () => {
    const { session } = await newSession({}, { sample: true })
    const { host } = session
    const { campaign, store, lender, backups } = host
    const before = contents(campaign)
    const sent: unknown[] = []
    host.on('views', (views) => sent.push(views)).watch(1, 'history.view', {})

    expect(await (await importing(session))()).toBe(true)
    const picture = await session.run('picture', 'addPicture', Buffer.from(PNG, 'base64'), {
      lender,
    })
    await nextTurn()
    expect(JSON.stringify(sent)).toContain('Import 1 note')
    expect(store.outsideChange()).toBeUndefined()
    type(campaign, 'pib -1 hp')

    const path = join(scratchFolder(), 'rescued.bothy')
    await backups.rescue(path)
    const rescued = openCampaign(path)
    onTestFinished(() => rescued.close())
    expect(checkCampaign(rescued)).toEqual([])
    expect(contents(rescued)).toEqual(contents(campaign))
    expect(rescued.dispatcher.store.pictures.info(picture!.hash)).toBeDefined()

    campaign.request('history.undo')
    campaign.request('history.undo')
    expect(contents(campaign)).toEqual(before)
  })

  test('is nothing if another action has taken the last one’s place meanwhile', async () => {
    const { session } = await newSession({}, { sample: true })
    const { campaign, store, lender } = session.host
    const apply = await importing(session)
    type(campaign, 'pib -1 hp')
    let played: Promise<unknown> | undefined
    session.jobs.on('changed', () => {
      if (!session.jobs.view[0]?.progress) return
      played ??= lender.when('writing', () => {
        campaign.request('history.undo')
        type(campaign, 'pib -2 hp')
      })
    })
    await expect(apply()).rejects.toThrow('The campaign changed meanwhile')
    expect(store.history.label(store.history.head)).toBe('Set Pib’s HP')
  })

  test('is nothing if it is stopped while it saves', async () => {
    const { session } = await newSession()
    const { campaign, store } = session.host
    const [before, apply] = [contents(campaign), await importing(session)]
    session.jobs.on('changed', () => {
      if (session.jobs.view[0]?.progress?.doing === 'Saving') session.jobs.stop('import')
    })
    expect(await apply()).toBeNull()
    expect([contents(campaign), store.outsideChange()]).toEqual([before, undefined])
    expect(type(campaign, 'log On they go')).toHaveLength(1)
  })

  test.runIf(process.platform === 'linux')('is rolled back if the disk has no room', async () => {
    const { session, path } = await newSession({}, { sample: true })
    const { campaign, store, backups } = session.host
    const [before, apply] = [contents(campaign), await importing(session)]
    await backups.backUp('Asked for')
    const limit = (to) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${to}:`])
    for (const share of [0.02, 0.2, 0.3, 0.5, 0.8]) {
      limit(Math.round(statSync(path).size * share))
      const message = await apply()
        .catch((error) => error.message)
        .finally(() => limit('unlimited'))
      expect(message).toContain('the disk is full')
      expect([store.outsideChange(), existsSync(`${path}-journal`)]).toEqual([undefined, false])
    }
    expect(contents(campaign)).toEqual(before)
    expect(checkCampaign(campaign)).toEqual([])
    expect(await apply()).toBe(true)
  })

  test('never reaches a file that has taken the campaign’s place', async () => {
    const { session, path } = await newSession()
    const apply = await importing(session)
    copyFileSync(path, `${path}.synced`)
    rmSync(path)
    renameSync(`${path}.synced`, path)
    await expect(apply()).rejects.toThrow('replaced by another version')
  })
})

test.each([
  ['reading', ['read', 'given back', 'write']],
  ['writing', ['given back', 'write', 'read']],
] as const)('while the file is lent for %s, requests go in the order %j', async (access, order) => {
  const { lender } = (await newSession()).session.host
  const happened: string[] = []
  const loan = await lender.lend(access)
  const requests = [
    lender.when('writing', () => happened.push('write')),
    lender.when('reading', () => happened.push('read')),
  ]
  await nextTurn()
  happened.push('given back')
  loan.end()
  await Promise.all(requests)
  expect(happened).toEqual(order)
})

test('the first action in a large file waits for a backup that is copied meanwhile', async () => {
  const { session, path } = await newSession()
  session.release()
  const large = openCampaign(path)
  const { store } = large.dispatcher
  const info = { type: 'image/png', width: 1, height: 1 }
  store.transaction(() => store.pictures.add(Buffer.alloc(10 << 20), info))
  large.close()
  await session.open(path)
  const { campaign, lender, backups } = session.host
  await lender.when('writing', () => type(campaign, 'log On they go'))
  expect(backups.points.map(({ reason }) => reason)).toEqual(['The last action', 'On opening'])
})
