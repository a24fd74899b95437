/** What a rule asks the GM before it goes on. */
import { askNumber, choose, confirm } from '../../core/ask'
import { DONE } from '../../core/procedure'
import type { Procedure } from '../../core/procedure'
import type { QuestionSpec } from '../language/parts'
import type { Site } from '../language/site'
import { formulaOf } from '../model/formula'
import { labelOf, numberOf } from '../model/game'
import type { Formula, Scope, Value } from '../model/game'
import type { Model } from '../model/model'
import type { Answers } from './engine'

export interface Asking extends Omit<QuestionSpec, 'default'> {
  key: string
  label: string
  usual?: Formula
  /** Its default is a formula, and not simply one of its options. */
  isWorkedOut: boolean
}

/** Keys that the rolls and targets around a question use. */
const TAKEN = [
  'using',
  'who',
  'target',
  'targets',
  'weapon',
  'ability',
  'roll',
  'total',
  'damage',
  'type',
  'dice',
  'actor',
  'stat',
  'choice',
  'against',
]

export function questionsOf(
  { vocabulary, traits }: Model,
  site: Site,
  specs: Record<string, QuestionSpec>,
): Asking[] {
  return Object.entries(specs).map(([key, { default: given, ...spec }]) => {
    const at = site.at('ask', key)
    if (TAKEN.includes(key) || traits.has(key))
      at.fault(`the name “${key}” is taken. Choose another`)
    if (spec.kind === 'choice' && spec.options.length === 0) at.fault('a choice needs options')
    const isOption = spec.options.includes(String(given))
    const usual =
      given === undefined
        ? undefined
        : isOption
          ? formulaOf('', () => given)
          : vocabulary.formula(at.at('default'), given)
    const label = labelOf(key, spec)
    site.locals.set(key, label)
    return { ...spec, key, label, usual, isWorkedOut: !isOption }
  })
}

function ask(
  { key, label, kind, options, min, max, tucked, isWorkedOut }: Asking,
  usual?: Value,
  row?: string,
): Procedure<Value> {
  if (kind === 'flag')
    return confirm({ key, label, tucked: tucked && !usual, row, fallback: Boolean(usual) })
  const isTucked = tucked && usual !== undefined
  if (kind === 'number') {
    const fallback =
      usual === undefined ? usual : Math.max(min, Math.min(max, Math.floor(numberOf(usual))))
    return askNumber({ key, label, min, max, tucked: isTucked, fallback })
  }
  const fallback = options.find((each) => each === usual)
  return choose({
    key,
    label,
    options: options.map((value) => ({ value, label: value })),
    // Like a flag that is on, it is shown if the default works out as anything but the first.
    tucked: isTucked && (!isWorkedOut || fallback === options[0]),
    fallback,
  })
}

/** For a forecast, which must never wait. */
function assumed({ kind, options, min }: Asking, usual?: Value): Value {
  if (kind === 'flag') return Boolean(usual)
  return usual ?? (kind === 'number' ? Math.max(0, min) : (options[0] ?? ''))
}

function* askEach(questions: Asking[], scope: Scope, answers: Answers): Procedure {
  for (const question of questions) {
    const given = answers[question.key]
    scope.locals[question.key] =
      given === undefined
        ? yield* ask(question, question.usual?.get(scope), scope.who.name)
        : assumed(question, given)
  }
}

/** Puts each answer among the scope's locals. In a forecast it does so at once, when it is called. */
export function askAll(questions: Asking[], scope: Scope, answers: Answers = {}): Procedure {
  if (!scope.isUnwatched) return askEach(questions, scope, answers)
  for (const question of questions)
    scope.locals[question.key] = assumed(
      question,
      answers[question.key] ?? question.usual?.get(scope),
    )
  return DONE
}
