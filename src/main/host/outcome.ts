import type { Outcome } from '@shared/contract/bridge'
import { messageOf, Refusal } from '@shared/refusal'

export function failure(error: unknown): Outcome {
  if (error instanceof Refusal) return { ok: false, message: error.message }
  console.error(error)
  return { ok: false, message: `That did not work, and nothing was changed: ${messageOf(error)}` }
}

export function outcomeOf(work: () => unknown): Outcome {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    return failure(error)
  }
}
