import type { Answer, Answers } from '@shared/calls'
import { fallbackOf } from './answers'
import type { Procedure } from './procedure'

/** Runs a procedure inside another and keeps what the GM chose, so that it can be taken up later. */
export function* recording<Result>(
  procedure: Procedure<Result>,
): Procedure<{ result: Result; answers: Answers }> {
  const answers: Answers = {}
  let next = procedure.next()
  while (!next.done) {
    const step = next.value
    const reply = yield step
    const isInput = 'key' in step && step.kind !== 'roll'
    if (isInput && reply !== fallbackOf(step)) answers[step.key] = reply as Answer
    next = procedure.next(reply)
  }
  return { result: next.value, answers }
}
