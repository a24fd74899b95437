import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { checkCampaign } from '@main/campaign/check'
import { newCampaign, type } from '@main/campaign/testing/campaigns'

/** While `work` runs, this process can write to no file beyond that many bytes. */
function withRoomFor(bytes: number, work: () => void) {
  const limit = (to) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${to}:`])
  limit(bytes)
  try {
    work()
  } finally {
    limit('unlimited')
  }
}

describe.runIf(process.platform === 'linux')('a write that the disk has no room for', () => {
  test.each([
    ['to grow the file', [1]],
    // Which of these stops SQLite's own rollback depends on where the pages lie.
    ['to rewrite its later pages', [0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8]],
    ['for its journal', [0.02]],
  ])('%s leaves the file as it was, and works once there is', (_name, shares) => {
    const campaign = newCampaign('bind', { sample: true })
    const { store } = campaign.dispatcher
    const before = readFileSync(store.path)
    const write = () =>
      store.transaction(() => {
        type(campaign, 'pib -1 hp')
        store.pictures.add(Buffer.alloc(200_000, 'map'), { type: 'image/png', width: 1, height: 1 })
      })

    for (const share of shares)
      withRoomFor(Math.round(statSync(store.path).size * share), () => {
        expect(write).toThrow('the disk is full')
        expect(write).toThrow('Nothing was changed')
        expect(store.outsideChange()).toBeUndefined()
        expect(existsSync(`${store.path}-journal`)).toBe(false)
      })
    expect(statSync(store.path).size).toBe(before.length)
    expect(store.history.label(store.history.head)).toBe(null)
    expect(checkCampaign(campaign)).toEqual([])
    write()
    expect(store.log.latest(1)[0]?.text).toContain('Pib')
  })
})
