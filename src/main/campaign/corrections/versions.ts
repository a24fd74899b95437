/** The history as corrections have left it. */
import type { Step } from '@main/storage/history'
import type { Store } from '@main/storage/store'
import type { ActionCall } from '@shared/calls'
import type { JournalEntry } from '@shared/journal'
import { refuse } from '@shared/refusal'

export const CORRECT = 'correct'
/** The answer that names the step to correct. The rest are answers to that step's questions. */
export const STEP = 'corrects'

const FURTHEST_BACK = 5000

export interface PastStep extends Step {
  /** With the answers of its latest correction. */
  call: ActionCall | null
  /** Those that tell of it, whichever step wrote them, and whether or not they are struck out. */
  entries: JournalEntry[]
  wasCorrected: boolean
}

export const isCorrection = ({ call }: Step): boolean => call?.id === CORRECT

/** The step itself or, for a correction, the action that it corrects. */
function originOf(store: Store, stepId: number): Step | undefined {
  const step = store.history.step(stepId)
  return step && isCorrection(step) ? originOf(store, Number(step.call?.answers?.[STEP])) : step
}

export function stepToldOf(store: Store, entry: JournalEntry): Step | undefined {
  // In a restored archive, the steps that an entry names are gone.
  const origin = originOf(store, entry.step)
  return origin?.call && entry.retells ? store.history.step(entry.retells.step) : origin
}

/** Every step from this one on. If an earlier one has been corrected since, from that one. */
export function stepsFrom(store: Store, stepId: number): PastStep[] {
  const { history, log } = store
  const steps = new Map<number, PastStep>()
  const corrections: [correction: PastStep, origin: number][] = []
  for (let id = history.head, first = stepId; id >= first; id--) {
    if (history.head - first > FURTHEST_BACK) {
      refuse('That was too long ago to correct. Change the numbers by hand instead.')
    }
    const stored = history.step(id) ?? refuse('The campaign no longer remembers that action.')
    const step = { ...stored, entries: log.ofStep(id), wasCorrected: false }
    steps.set(id, step)
    const origin = isCorrection(step) && originOf(store, id)
    if (!origin) continue
    corrections.push([step, origin.id])
    first = Math.min(first, origin.id)
  }
  for (const [{ call, entries }, originId] of corrections.reverse()) {
    const origin = steps.get(originId)
    if (origin?.call) {
      origin.call = { ...origin.call, answers: call?.answers }
      origin.wasCorrected = true
    }
    // The last entry is the correction's own account of itself.
    for (const entry of entries.slice(0, -1))
      steps.get(entry.retells?.step ?? originId)?.entries.push(entry)
  }
  return [...steps.values()].reverse()
}
