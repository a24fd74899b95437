import type { ActionCall } from '@shared/calls'

const LIGHTER_DIE = 'dice-for-task:1D6'

/** In format 1 every check had dice of its own, and a Resting Action took only the lighter. */
export function callWithBothDice(call: ActionCall): ActionCall {
  const { [LIGHTER_DIE]: lighter, ...answers } = call.answers ?? {}
  if (lighter) answers['dice-for-task:2D6'] = String(lighter).replace(/^(?=\d)/, '6+')
  return 'dice-for-task:2D6' in answers
    ? { ...call, answers: { ...answers, 'new-task': true } }
    : call
}
