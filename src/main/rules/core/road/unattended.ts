import { fallbackOf } from '../answers'
import type { Procedure, Reply, RollQuestion, Step } from '../procedure'

function* answered(step: Step): Procedure<Reply> {
  const left = (roll: RollQuestion): RollQuestion =>
    roll.gm ? { ...roll, selfRolled: true, tucked: true } : roll
  if (Array.isArray(step)) return yield step.map(left)
  if (step.kind === 'remark' || step.kind === 'title') return undefined
  if (step.kind === 'roll') return yield left(step)
  return fallbackOf(step) ?? (yield step)
}

/** Takes every default and lets the app throw the GM's dice. Players still roll their own. */
export function* unattended<Result>(procedure: Procedure<Result>): Procedure<Result> {
  let next = procedure.next()
  while (!next.done) next = procedure.next(yield* answered(next.value))
  return next.value
}
