import { appendFileSync, copyFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { seeded } from '@main/rules/core/dice/random'
import { restorePoints } from '@main/storage/backups/restore'
import { allBackups } from '@main/storage/backups/shelf'
import { shelve } from '@main/storage/backups/take'
import type { Campaign } from '../campaign'
import { checkCampaign } from '../check'
import { openCampaign } from '../open'
import { runLines } from '../core/lines'
import { contents, newCampaign, reopened, scratchFolder, type } from '../testing/campaigns'
import { actAtRandom } from '../testing/random-play'
import { Keeper } from './keeper'
import { scheduleBackups } from './schedule'

const shelveHere = async (...order) => shelve(...order)

function kept(shelver = shelveHere) {
  const [campaign, folder] = [newCampaign('bind', { sample: true }), scratchFolder()]
  return { campaign, folder, keeper: new Keeper(campaign, folder, shelver) }
}

function everything(campaign: Campaign) {
  const { log, pictures } = campaign.dispatcher.store
  const { undo, redo } = campaign.request('history.view')
  return [contents(campaign), log.asWritten(), pictures.hashes(), undo, redo]
}

async function rescued(keeper: Keeper) {
  const path = join(scratchFolder(), 'rescued.bothy')
  await keeper.rescue(path)
  const campaign = openCampaign(path)
  onTestFinished(() => campaign.close())
  expect(checkCampaign(campaign)).toEqual([])
  return everything(campaign)
}

const reasons = (folder: string) => restorePoints(allBackups(folder)).map(({ reason }) => reason)

describe('a backup and its trail hold the campaign up to its last action', () => {
  test.each([
    ['another campaign', (path) => copyFileSync(newCampaign('bind').dispatcher.store.path, path)],
    ['rubbish', (path) => writeFileSync(path, 'Dear diary, '.repeat(1000))],
    ['nothing', (path) => truncateSync(path, 0)],
  ])('when the file is written over with %s', async (_name, overwrite) => {
    const { campaign, keeper } = kept()
    const { store } = campaign.dispatcher
    await keeper.backUp('On opening')
    const random = seeded(3)
    for (let turn = 0; turn < 60; turn++) {
      actAtRandom(campaign, random)
      if (random(0, 3) === 0) campaign.request('history.undo')
      if (random(0, 5) === 0) campaign.request('history.redo')
      if (turn % 7 === 0) keeper.catchUp()
    }
    const info = { type: 'image/png', width: 1, height: 1 }
    store.transaction(() => store.pictures.add(Buffer.from('a portrait'), info))
    expect(() => runLines(campaign.dispatcher, ['2d6', '2 jabberwocks'])).toThrow('jabberwocks')
    const played = everything(campaign)

    overwrite(store.path)
    expect(store.disturbance()?.message).toContain('changed by another program')
    await expect(keeper.backUp('In play')).rejects.toThrow()
    expect(await rescued(keeper)).toEqual(played)
  })

  test('when play goes on while a backup is taken', async () => {
    const { campaign, keeper, folder } = kept(async (...order) => {
      type(campaign, 'pib -1 hp')
      keeper.catchUp()
      shelve(...order)
    })
    await keeper.backUp('On opening')
    const taken = keeper.backUp('In play')
    type(campaign, 'marl -1 hp')
    await taken
    expect(await rescued(keeper)).toEqual(everything(campaign))
    expect(reasons(folder)).toEqual(['The last action', 'In play', 'On opening'])
  })

  test('when the newest backup fails', async () => {
    const shelver = vi.fn(shelveHere)
    const { campaign, keeper } = kept(shelver)
    await keeper.backUp('On opening')
    type(campaign, 'pib -1 hp')
    shelver.mockRejectedValueOnce(new Error('No room.'))
    await expect(keeper.backUp('In play')).rejects.toThrow('No room.')
    type(campaign, 'marl -1 hp')
    expect(await rescued(keeper)).toEqual(everything(campaign))
  })

  test('from one opening to the next, unless it was played elsewhere between', async () => {
    const { campaign: first, keeper, folder } = kept()
    await keeper.backUp('On opening')
    type(first, 'pib -1 hp')
    keeper.catchUp()

    const second = reopened(first)
    const next = new Keeper(second, folder, shelveHere)
    type(second, 'marl -1 hp')
    expect(await rescued(next)).toEqual(everything(second))

    type(second, 'hask -1 hp')
    expect(new Keeper(reopened(second), folder, shelveHere).hasTrail).toBe(false)
  })

  test('or as far as a torn trail goes', async () => {
    const { campaign, keeper, folder } = kept()
    await keeper.backUp('On opening')
    type(campaign, 'pib -1 hp')
    keeper.catchUp()
    const whole = everything(campaign)
    appendFileSync(`${allBackups(folder)[0]!.stem}.trail`, '{"format":1,"mov')
    expect(await rescued(keeper)).toEqual(whole)
  })
})

describe('backups are taken', () => {
  function scheduled() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'Date'] })
    const { campaign, keeper, folder } = kept()
    const backUp = vi.spyOn(keeper, 'backUp')
    const stop = scheduleBackups(campaign, keeper, (error) => expect.unreachable(String(error)))
    onTestFinished(() => {
      stop()
      vi.useRealTimers()
    })
    async function after(seconds: number) {
      await new Promise(setImmediate)
      vi.advanceTimersByTime(seconds * 1000)
      await Promise.all(backUp.mock.results.map(({ value }) => value))
      return allBackups(folder).map(({ reason }) => reason)
    }
    return { campaign, after }
  }

  test('soon after opening, then at intervals if anything has changed', async () => {
    const { campaign, after } = scheduled()
    expect(await after(14)).toEqual([])
    expect(await after(1)).toEqual(['On opening'])
    expect(await after(600)).toEqual(['On opening'])
    type(campaign, 'pib -1 hp')
    expect(await after(600)).toEqual(['In play', 'On opening'])
  })

  test('as soon as play begins if there is none, and as a session ends', async () => {
    const { campaign, after } = scheduled()
    type(campaign, 'start session')
    expect(await after(1)).toEqual(['On opening'])
    type(campaign, 'end session')
    expect(await after(1)).toEqual(['End of a session', 'On opening'])
  })
})
