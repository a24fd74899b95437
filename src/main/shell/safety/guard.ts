import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Campaign } from '@main/campaign/campaign'
import { Keeper } from '@main/campaign/safety/keeper'
import type { Shelver } from '@main/campaign/safety/keeper'
import { scheduleBackups } from '@main/campaign/safety/schedule'
import { messageOf } from '@shared/refusal'
import type { Desk } from '../desk'
import workerPath from './backup-worker?modulePath'

const LOOK_EVERY_MS = 2000

/** Verifying a backup reads all of it, and the table must not wait for that. */
const shelveOffThread: Shelver = (...workerData) =>
  once(new Worker(workerPath, { workerData }), 'exit')

/** Backs the desk's campaign up and watches its file, until it is closed. */
export function guard(desk: Desk, campaign: Campaign): Keeper {
  const { store } = campaign.dispatcher
  const keeper = new Keeper(campaign, desk.backupFolder, shelveOffThread)
  const stopBackups = scheduleBackups(campaign, keeper, (error) => {
    if (desk.current !== campaign || store.disturbance()) return
    desk.report(store.path, error, `No backup was made. ${messageOf(error)}`)
  })
  // So that the GM is told at once, not only when their next action is refused.
  const look = setInterval(() => {
    const disturbance = store.disturbance()
    if (disturbance) desk.report(store.path, disturbance)
  }, LOOK_EVERY_MS)

  desk.once('closing', () => {
    clearInterval(look)
    stopBackups()
    // Closing a deleted or replaced file is the last chance to keep what it held.
    const { remedy } = store.disturbance() ?? {}
    if (remedy === 'put back' || remedy === 'choose version')
      keeper.backUpNow('The file was moved or replaced')
  })
  return keeper
}
