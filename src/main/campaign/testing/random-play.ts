/** A GM who starts anything at all and answers at random, as the window would let them. */
import type { Random } from '@main/rules/core/dice/evaluate'
import { MENU_KEY } from '@main/rules/core/menu'
import type { QuestionView } from '@shared/actions'
import type { ActionCall, Answer } from '@shared/calls'
import { Refusal } from '@shared/refusal'
import type { Campaign } from '../campaign'
import { oneOf, randomCall } from './random-calls'

const MOST_QUESTIONS = 40

/** An action with all its answers, not yet applied. */
export interface Ready {
  call: ActionCall
  /** Its id or, for a menu's button, that of whatever was chosen from it. */
  actionId: string
  preview: string[]
  isOverruled: boolean
}

function answerTo(question: QuestionView, random: Random): Answer | undefined {
  switch (question.kind) {
    case 'choice':
      return oneOf(random, question.options)?.value
    case 'toggles':
      return question.options.filter(() => random(0, 3) === 0).map(({ value }) => value)
    case 'number': {
      const least = Math.ceil(question.min ?? 0)
      return random(least, Math.floor(Math.min(question.max ?? Infinity, least + 12)))
    }
    case 'text':
      return oneOf(random, question.suggestions ?? [`Thing ${random(1000, 9999)}`])
    case 'cell':
      return { q: random(0, 12), r: random(0, 10) }
    case 'objection':
      return true
    case 'roll':
      return undefined
  }
}

/** Answers whatever holds the action up, and changes one or two of its defaults on the way. */
function answered(campaign: Campaign, random: Random, first: ActionCall): Ready | undefined {
  let call = first
  for (let asked = 0, whims = random(0, 2); asked < MOST_QUESTIONS; asked++) {
    const view = campaign.request('action.run', { call, roll: 'all', apply: false })
    if (!view || 'made' in view) return undefined
    const questions = view.steps.filter((step) => step.kind !== 'remark')
    call = { ...call, answers: view.answers }
    if (!view.waitingFor && whims-- <= 0) {
      const isOverruled = questions.some(({ kind }) => kind === 'objection')
      const actionId = String(questions.find(({ key }) => key === MENU_KEY)?.answer ?? call.id)
      return { call, actionId, preview: view.preview.map(({ text }) => text), isOverruled }
    }
    const question =
      questions.find(({ key }) => key === view.waitingFor) ?? oneOf(random, questions)
    if (!question) continue
    // Mostly, the rules' advice is taken.
    if (question.kind === 'objection' && !question.answer && random(0, 3) > 0) return undefined
    const answer = answerTo(question, random)
    if (answer !== undefined) call.answers = { ...call.answers, [question.key]: answer }
    else if (view.waitingFor) return undefined
  }
}

/** Undefined if what was started came to nothing. Any error but a refusal is thrown. */
function readyAtRandom(campaign: Campaign, random: Random): Ready | undefined {
  try {
    const call = randomCall(campaign, random)
    return call && answered(campaign, random, call)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/** Applies one action, however many must be tried first. */
export function actAtRandom(campaign: Campaign, random: Random): Ready {
  for (let tries = 0; tries < 200; tries++) {
    const ready = readyAtRandom(campaign, random)
    if (!ready) continue
    const held = campaign.request('action.run', { call: ready.call, apply: true })
    if (held && 'title' in held)
      throw new Error(`“${held.title}” was ready, and then could not be applied.`)
    return ready
  }
  throw new Error('Nothing at all can be done.')
}
