import type { Procedure, Question, Step } from './procedure'

/**
 * Runs one character's procedure inside another's. Its questions are keyed apart, so that it never
 * takes an answer meant for the outer one, and it leaves the title alone.
 */
export function* nested<Result>(prefix: string, procedure: Procedure<Result>): Procedure<Result> {
  const apart = <Asked extends Question>(question: Asked): Asked => ({
    ...question,
    key: `${prefix}/${question.key}`,
  })
  const rekeyed = (step: Step): Step =>
    Array.isArray(step) ? step.map(apart) : 'key' in step ? apart(step) : step

  let next = procedure.next()
  while (!next.done) {
    const step = next.value
    const isTitle = !Array.isArray(step) && step.kind === 'title'
    next = procedure.next(isTitle ? undefined : yield rekeyed(step))
  }
  return next.value
}
