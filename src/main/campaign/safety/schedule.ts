import type { Campaign } from '../campaign'
import { Watches } from '../core/watches'
import { currentSessionId } from '../journal/current-session'
import type { Keeper } from './keeper'

const AFTER_OPENING_MS = 15_000
const IN_PLAY_MS = 10 * 60_000
/** By when the window has drawn the action. */
const AFTER_AN_ACTION_MS = 250

/**
 * Backs a campaign up soon after opening, at intervals and as each session ends, and keeps the
 * trail between. The function returned stops it.
 */
export function scheduleBackups(
  { dispatcher }: Campaign,
  keeper: Keeper,
  onFailure: (error: unknown) => void,
): () => void {
  const attempt = (work: () => unknown): void => void Promise.try(work).catch(onFailure)
  const backUpIfNeedBe = (reason: string): void =>
    attempt(() => keeper.isBackedUp || keeper.backUp(reason))

  let hasSettledIn = false
  function settleIn(): void {
    if (!hasSettledIn) backUpIfNeedBe('On opening')
    hasSettledIn = true
  }
  const opening = setTimeout(settleIn, AFTER_OPENING_MS)
  const inPlay = setInterval(() => backUpIfNeedBe('In play'), IN_PLAY_MS)

  let afterAction: NodeJS.Timeout | undefined
  const stopListening = dispatcher.onChange(() => {
    afterAction ??= setTimeout(() => {
      afterAction = undefined
      attempt(() => keeper.catchUp())
      // Play has begun with nothing to fall back on, so the first backup cannot wait.
      attempt(() => keeper.hasTrail || settleIn())
    }, AFTER_AN_ACTION_MS)
  })

  let session: string | null = null
  const watches = new Watches(dispatcher)
  watches.add('session', ({ records }) => {
    const before = session
    session = currentSessionId(records)
    if (before && !session) attempt(() => keeper.backUp('End of a session'))
  })

  return () => {
    for (const timer of [opening, inPlay, afterAction]) clearTimeout(timer)
    watches.close()
    stopListening()
    attempt(() => keeper.catchUp())
  }
}
