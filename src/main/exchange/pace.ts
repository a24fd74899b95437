import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Progress } from '@shared/imports'

const SLICE_MS = 25

/** Awaited often during long work, so that the app stays alive. It throws once cancelled. */
export type Pace = (doing: string, share: number) => Promise<void> | undefined

export const unpaced: Pace = () => undefined

export function paced(signal: AbortSignal, report: (progress: Progress) => void): Pace {
  let sliceStart = performance.now()
  return (doing, share) => {
    signal.throwIfAborted()
    if (performance.now() - sliceStart < SLICE_MS) return undefined
    report({ doing, share })
    return nextTurn().then(() => {
      signal.throwIfAborted()
      sliceStart = performance.now()
    })
  }
}
