import { chancesOf } from '@main/rules/core/chances'
import type { Rolled, RollQuestion } from '@main/rules/core/procedure'
import type { Asked } from '@main/rules/core/replay'
import type { QuestionView, ResolverView, RollView } from '@shared/actions'
import { listed, numeral } from '@shared/words'
import type { Attempt } from '../core/attempt'
import { linesOf } from '../core/one-entry'

function reading({ faces, natural, total }: Rolled): string {
  const shown = faces.length > 1 && faces.length <= 6 ? listed(faces.map(numeral)) : undefined
  if (total === natural) return shown ? `${shown}: ${numeral(total)}` : numeral(total)
  return `${shown ?? numeral(natural)}: total ${numeral(total)}`
}

function rollView(question: RollQuestion, rolled?: Rolled): RollView {
  const {
    key,
    label,
    row,
    tucked,
    dice,
    terms = [],
    against,
    by,
    gm,
    needsFaces = false,
  } = question
  const chances = chancesOf(question)
  const prompt = { key, label, row, tucked }
  const read = rolled && reading(rolled)
  return {
    kind: 'roll',
    ...prompt,
    dice,
    terms,
    against,
    by,
    gm,
    needsFaces,
    chances,
    reading: read,
  }
}

function questionView({ key, question, answer, reply, problem }: Asked): QuestionView {
  const asked = question.kind === 'roll' ? rollView(question, reply as Rolled) : question
  return { ...asked, key, answer, problem }
}

export const resolverView = (attempt: Attempt, hasOutlook: boolean): ResolverView => ({
  title: attempt.table.label,
  steps: attempt.steps.map((step) => (step.kind === 'asked' ? questionView(step) : step)),
  answers: attempt.answers,
  waitingFor: attempt.waitingFor?.key ?? null,
  preview: linesOf(attempt.table),
  hasOutlook,
  isForm: attempt.table.drafts.registry.actions.some(
    ({ id, isForm }) => isForm && id === attempt.call.id,
  ),
})
