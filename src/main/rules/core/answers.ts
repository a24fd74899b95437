import type { Answer } from '@shared/calls'
import { total } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { folded, numeral, readNumber } from '@shared/words'
import type { Throw } from './dice/evaluate'
import type { Question, QuestionOf, Rolled, RollQuestion } from './procedure'

export type InputQuestion = Exclude<Question, RollQuestion>

export const bonusOf = ({ terms }: RollQuestion): number => (terms ? total(terms) : 0)

export const rolled = (question: RollQuestion, { result, faces }: Throw): Rolled => ({
  total: result + bonusOf(question),
  natural: result,
  faces,
})

export const fallbackOf = (question: InputQuestion): Answer | undefined =>
  question.kind === 'objection' ? undefined : question.fallback

function checkedNumber(question: QuestionOf<'number'>, answer: Answer): number {
  const { label, min = -1e9, max = 1e9, fractional } = question
  const value = typeof answer === 'number' ? answer : readNumber(String(answer))
  if (value === undefined) refuse(`${label} must be a number.`)
  if (!fractional && !Number.isInteger(value)) refuse(`${label} must be a whole number.`)
  if (value < min) refuse(`${label} must be at least ${numeral(min)}.`)
  if (value > max) refuse(`${label} must be at most ${numeral(max)}.`)
  return value
}

function checkedChoice({ label, options }: QuestionOf<'choice'>, answer: Answer): string {
  const option =
    options.find(({ value }) => value === answer) ??
    options.find((each) => folded(each.label) === folded(String(answer)))
  return option?.value ?? refuse(`${label}: choose one of those on offer.`)
}

/** The answer as the procedure will get it, or a refusal that says what is wrong with it. */
export function checked(question: InputQuestion, answer: Answer): Answer {
  switch (question.kind) {
    case 'number':
      return checkedNumber(question, answer)
    case 'choice':
      return checkedChoice(question, answer)
    case 'toggles': {
      // An earlier answer may have withdrawn an option that was ticked.
      const offered = question.options.map(({ value }) => value)
      if (typeof answer === 'boolean') return answer ? offered : []
      return offered.filter((value) => [answer].flat().includes(value))
    }
    case 'text':
      return String(answer).trim() || (question.fallback ?? refuse(`${question.label} is needed.`))
    case 'cell':
      return typeof answer === 'object' && 'q' in answer ? answer : refuse('Click a cell.')
    case 'objection':
      return answer === true || refuse(question.label)
  }
}
