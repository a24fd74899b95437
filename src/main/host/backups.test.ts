import { appendFileSync, copyFileSync, cpSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import type { Campaign } from '@main/campaign/campaign'
import { checkCampaign } from '@main/campaign/check'
import { openCampaign } from '@main/campaign/open'
import { contents, newCampaign, scratchFolder, type } from '@main/campaign/testing/campaigns'
import { actAtRandom } from '@main/campaign/testing/random-play'
import { seeded } from '@main/rules/core/dice/random'
import { allBackups } from '@main/storage/backups/folder'
import { verifyBackup } from '@main/storage/backups/take'
import { withDatabase } from '@main/storage/database'
import { versionOf } from '@main/storage/migrations'
import type { AppSession } from './app-session'
import { listBackups, restore } from './recovery'
import { newSession } from './testing'

const FIXTURES = join(import.meta.dirname, '..', 'storage', 'fixtures')

async function playing(verifier = verifyBackup) {
  const { session, path } = await newSession({ verifier }, { sample: true })
  return { session, path, ...session.host }
}

function everything(campaign: Campaign) {
  const { log, pictures } = campaign.dispatcher.store
  const { undo, redo } = campaign.request('history.view')
  return [contents(campaign), log.asWritten(), pictures.hashes(), undo, redo]
}

async function rescued({ host }: AppSession) {
  const path = join(scratchFolder(), 'rescued.bothy')
  await host.backups.rescue(path)
  const campaign = openCampaign(path)
  onTestFinished(() => campaign.close())
  expect(checkCampaign(campaign)).toEqual([])
  return everything(campaign)
}

const reasons = (session: AppSession) => listBackups(session).map(({ reason }) => reason)

const somewhere = (name: string) => join(scratchFolder(), `${name}.bothy`)

describe('a backup and its change log hold the campaign up to its last action', () => {
  test.each([
    ['another campaign', (path) => copyFileSync(newCampaign('bind').dispatcher.store.path, path)],
    ['rubbish', (path) => writeFileSync(path, 'Dear diary, '.repeat(1000))],
    ['nothing', (path) => truncateSync(path, 0)],
  ])('when the file is written over with %s', async (_name, overwrite) => {
    const { session, campaign, store, backups } = await playing()
    const random = seeded(3)
    for (let turn = 0; turn < 40; turn++) {
      actAtRandom(campaign, random)
      if (random(0, 3) === 0) campaign.request('history.undo')
      if (random(0, 5) === 0) campaign.request('history.redo')
    }
    const info = { type: 'image/png', width: 1, height: 1 }
    store.transaction(() => store.pictures.add(Buffer.from('a portrait'), info))
    expect(() => type(campaign, '2d6', '2 jabberwocks')).toThrow('jabberwocks')
    const played = everything(campaign)

    overwrite(store.path)
    expect(store.outsideChange()?.message).toContain('changed by another program')
    await expect(backups.backUp('In play')).rejects.toThrow()
    expect(await rescued(session)).toEqual(played)
  })

  test.each([1, 2])('when the app dies and the file is lost after action %i', async (actions) => {
    const { session, path, campaign } = await playing(() => undefined)
    for (let action = 0; action < actions; action++) type(campaign, 'pib -1 hp')
    const [played, backupFolder] = [everything(campaign), scratchFolder()]
    cpSync(session.options.backupFolder, backupFolder, { recursive: true })
    session.release()
    rmSync(path)

    const { session: next } = await newSession({ backupFolder })
    await restore(next, listBackups(next)[0]!.key, somewhere)
    expect(everything(next.host.campaign)).toEqual(played)
  })

  test('when play goes on while a backup is taken', async () => {
    const { session, campaign, backups } = await playing((backup) => {
      type(campaign, 'pib -1 hp')
      verifyBackup(backup)
    })
    await backups.backUp('On opening')
    const taken = backups.backUp('In play')
    type(campaign, 'marl -1 hp')
    await taken
    expect(await rescued(session)).toEqual(everything(campaign))
    expect(reasons(session)).toEqual(['The last action', 'In play', 'On opening'])
  })

  test('when the newest backup is damaged', async () => {
    const verifier = vi.fn(verifyBackup)
    const { session, campaign, backups } = await playing(verifier)
    await backups.backUp('On opening')
    type(campaign, 'pib -1 hp')
    verifier.mockImplementationOnce((backup) => {
      truncateSync(`${backup.basePath}.backup`, 6000)
      verifyBackup(backup)
    })
    await expect(backups.backUp('In play')).rejects.toThrow('could not be backed up')
    type(campaign, 'marl -1 hp')
    expect(await rescued(session)).toEqual(everything(campaign))
  })

  test('from one opening to the next, and afresh if it was played elsewhere between', async () => {
    const { session, path, campaign, backups } = await playing()
    await backups.backUp('On opening')
    type(campaign, 'pib -1 hp')
    await session.close()
    await session.open(path)
    type(session.host.campaign, 'marl -1 hp')
    expect(reasons(session)).toEqual(['The last action', 'On opening'])
    expect(await rescued(session)).toEqual(everything(session.host.campaign))

    await session.close()
    const elsewhere = openCampaign(path)
    type(elsewhere, 'hask -1 hp')
    elsewhere.close()
    await session.open(path)
    type(session.host.campaign, 'marl -1 hp')
    expect(await rescued(session)).toEqual(everything(session.host.campaign))
  })

  test('or as far as a torn log goes, which is not carried on', async () => {
    const { session, path, campaign, backups } = await playing()
    await backups.backUp('On opening')
    type(campaign, 'pib -1 hp')
    const whole = everything(campaign)
    await session.close()
    appendFileSync(`${backups.base!.basePath}.trail`, '{"format":1,"mov')
    await session.open(path)
    expect(await rescued(session)).toEqual(whole)
    type(session.host.campaign, 'marl -1 hp')
    expect(await rescued(session)).toEqual(everything(session.host.campaign))
  })
})

test('a backup of format 1 is restored up to its last action, with its history', async () => {
  const backupFolder = scratchFolder()
  cpSync(join(FIXTURES, 'backups-1'), backupFolder, { recursive: true })
  const { session } = await newSession({ backupFolder })
  const [last, asTaken] = listBackups(session)
  expect(last).toMatchObject({ reason: 'The last action', party: ['Marl', 'Pib'] })

  await restore(session, last!.key, somewhere)
  const { campaign, store } = session.host
  expect(checkCampaign(campaign)).toEqual([])
  expect(store.log.latest(3).map(({ text }) => text)).toEqual([
    'Pib joins the troupe.',
    'Pib: HP set from 6 to 4.',
    'The bridge is out',
  ])
  expect(store.log.search('bridge', 5)).toHaveLength(1)
  const pictures = store.pictures.hashes().map((hash) => String(store.pictures.bytes(hash)))
  expect(pictures.sort()).toEqual(['a map', 'a portrait'])
  campaign.request('history.redo')
  expect(type(campaign, 'marl -1 hp', 'pib -1 hp').join()).toMatch(/Marl.*5 to 4.*Pib.*4 to 3/)

  await restore(session, asTaken!.key, somewhere)
  expect(session.host.store.log.latest(1)[0]?.text).toBe('They set out')
})

test('a file of format 1 is kept for good before its upgrade, even if part is damaged', async () => {
  const { session } = await newSession()
  const path = somewhere('old')
  copyFileSync(join(FIXTURES, 'format-1', 'skirmish.bothy'), path)
  withDatabase(path, (db) => db.exec("UPDATE log SET data = '{' WHERE id = 1"))
  await session.open(path)
  expect([session.trouble, session.has(path)]).toEqual([null, true])
  const [kept] = listBackups(session)
  expect(kept).toMatchObject({ path, reason: 'Before an upgrade', isPermanent: true })
  expect(withDatabase(`${kept!.basePath}.backup`, versionOf)).toBe(1)
})

describe('backups are taken', () => {
  async function scheduled() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const { session, campaign, backups } = await playing()
    async function after(seconds: number) {
      await new Promise(setImmediate)
      await vi.advanceTimersByTimeAsync(seconds * 1000)
      for (let turn = 0; turn < 2; turn++) await backups.idle()
      return allBackups(session.options.backupFolder).map(({ reason }) => reason)
    }
    return { campaign, after }
  }

  test('soon after opening, then at intervals if anything has changed', async () => {
    const { campaign, after } = await scheduled()
    expect(await after(1)).toEqual(['On opening'])
    expect(await after(600)).toEqual(['On opening'])
    type(campaign, 'pib -1 hp')
    expect(await after(600)).toEqual(['In play', 'On opening'])
  })

  test('with the first action if there is none, and as a session ends', async () => {
    const { campaign, after } = await scheduled()
    type(campaign, 'start session')
    expect(await after(1)).toEqual(['The first action'])
    type(campaign, 'end session')
    expect(await after(1)).toEqual(['End of a session', 'The first action'])
  })
})
