import type { Campaign } from '@main/campaign/campaign'
import { Watches } from '@main/campaign/core/watches'
import { currentSessionId } from '@main/campaign/journal/current-session'
import type { BackupManager } from './backup-manager'

/** Soon, since the first action would have to wait for a backup if there were none. */
const IF_THERE_IS_NONE_MS = 1000
const AFTER_OPENING_MS = 15_000
const IN_PLAY_MS = 10 * 60_000
/** By when the window has drawn the action. */
const AFTER_AN_ACTION_MS = 250

/**
 * Backs a campaign up soon after opening, at intervals and as each session ends. The function
 * returned stops it.
 */
export function scheduleBackups({ dispatcher }: Campaign, backups: BackupManager): () => void {
  const unless = (isNeedless: () => unknown, reason: string) => (): void =>
    backups.attempt(async () => {
      await backups.idle()
      if (!isStopped && !isNeedless()) await backups.backUp(reason)
    })
  const [hasBase, isBackedUp] = [() => backups.base, () => backups.isBackedUp]
  let isStopped = false
  const timers = [
    setTimeout(unless(hasBase, 'On opening'), IF_THERE_IS_NONE_MS),
    setTimeout(unless(isBackedUp, 'On opening'), AFTER_OPENING_MS),
    setInterval(unless(isBackedUp, 'In play'), IN_PLAY_MS),
  ]

  let afterAction: NodeJS.Timeout | undefined
  const stopListening = dispatcher.onChange(() => {
    afterAction ??= setTimeout(() => {
      afterAction = undefined
      backups.attempt(() => backups.describe())
    }, AFTER_AN_ACTION_MS)
  })

  let session: string | null = null
  const watches = new Watches(dispatcher)
  watches.add('session', ({ records }) => {
    const before = session
    session = currentSessionId(records)
    if (before && !session) backups.attempt(() => backups.backUp('End of a session'))
  })

  return () => {
    isStopped = true
    for (const timer of [...timers, afterAction]) clearTimeout(timer)
    watches.close()
    stopListening()
  }
}
