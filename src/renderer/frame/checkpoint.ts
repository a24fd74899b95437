import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { useDisplay } from '../display/display-store'
import { useResolver } from '../stores/resolver-store'
import type { Checkpoint } from '../ui/slow-word'

/** Notes all that a lone letter can change, so that it can be put back. */
export function useCheckpoint(): () => Checkpoint {
  const [display, resolver] = [useDisplay(), useResolver()]

  return () => {
    const { isBlack = false, isFrozen = false } = display.status ?? {}
    const wasActing = resolver.view !== null
    const head = send('history.view').then((history) => history?.head)

    async function restore(): Promise<void> {
      await resolver.settled()
      if (!wasActing) resolver.cancel()
      if (display.isOpen) await display.set({ isBlack, isFrozen })
      const [then, now] = [await head, (await send('history.view'))?.head]
      for (let step = now ?? 0; step > (then ?? Infinity); step--)
        inform(`Took back “${await send('history.undo')}”, since that key began a word.`)
    }
    const checkpoint = { restore, openers: [] as string[] }
    void send('bar.openers').then((openers = []) => (checkpoint.openers = openers))
    return checkpoint
  }
}
