import { once } from 'node:events'
import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Campaign } from '@main/campaign/campaign'
import { currentSessionId } from '@main/campaign/journal/current-session'
import { dayOf } from '@main/rules/core/calendar/calendar'
import { party } from '@main/rules/core/table'
import { backupsOn, namesIn, shelfFor } from '@main/storage/backups/shelf'
import type { BackupNote } from '@main/storage/backups/shelf'
import { incoming } from '@main/storage/backups/take'
import { messageOf } from '@shared/refusal'
import { Watches } from '@main/campaign/core/watches'
import type { Desk } from '../desk'
import workerPath from './backup-worker?modulePath'

const AFTER_OPENING_MS = 15_000
const IN_PLAY_MS = 10 * 60_000

export function noteOn(campaign: Campaign, reason: string): BackupNote {
  const { table, store } = campaign.ledger.context()
  return {
    path: store.path,
    reason,
    name: campaign.request('campaign.name'),
    gameDate: table.calendar.label(dayOf(table.now)),
    party: party(table).map(({ name }) => name),
  }
}

let queue: Promise<unknown> = Promise.resolve()

/** One at a time, and verified off the main thread, so that the table never waits. */
export function backUp(desk: Desk, reason: string): Promise<void> {
  const { campaign, backupFolder } = desk
  const taken = queue.then(async () => {
    // Whatever a backup cut short by quitting left behind.
    for (const name of namesIn(backupFolder).filter((each) => each.includes('.incoming'))) {
      rmSync(join(backupFolder, name), { force: true })
    }
    const copy = incoming(backupFolder)
    await campaign.ledger.store.copyGradually(copy)
    await once(
      new Worker(workerPath, { workerData: [copy, noteOn(campaign, reason), backupFolder] }),
      'exit',
    )
  })
  queue = taken.catch(() => undefined)
  return taken
}

function hasChangedSinceBackup({ campaign, backupFolder }: Desk): boolean {
  const { id, path } = campaign.ledger.store
  const [latest] = backupsOn(shelfFor(backupFolder, id))
  const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
  return latest?.path !== path || changedAt >= latest.takenAt - 2000
}

/** Backs a campaign up soon after opening, at intervals, and as each session ends. */
export function scheduleBackups(desk: Desk, campaign: Campaign): () => void {
  const attempt = (reason: string): void =>
    void backUp(desk, reason).catch((error: unknown) => {
      if (desk.current === campaign)
        desk.report(campaign.ledger.store.path, error, `No backup was made. ${messageOf(error)}`)
    })
  const ifChanged = (reason: string) => () => hasChangedSinceBackup(desk) && attempt(reason)
  const timers = [
    setTimeout(ifChanged('On opening'), AFTER_OPENING_MS),
    setInterval(ifChanged('In play'), IN_PLAY_MS),
  ]

  let session: string | null = null
  const watches = new Watches(campaign.ledger)
  watches.add('session', ({ draft }) => {
    const before = session
    session = currentSessionId(draft)
    if (before && !session) attempt('End of a session')
  })
  return () => {
    timers.forEach(clearTimeout)
    watches.close()
  }
}
