/** A GM who presses whatever is on offer and answers at random, as the window would let them. */
import type { Random } from '@main/rules/core/dice/evaluate'
import type { QuestionView } from '@shared/actions'
import type { ActionCall, Answer, Button } from '@shared/calls'
import { Refusal } from '@shared/refusal'
import type { Campaign } from '../campaign'

const MOST_QUESTIONS = 25

const oneOf = <Item>(random: Random, items: readonly Item[]): Item | undefined =>
  items[random(0, Math.max(0, items.length - 1))]

/** Every button anywhere in a view. */
function buttonsIn(view: unknown): Button[] {
  if (typeof view !== 'object' || view === null) return []
  return 'call' in view ? [view as Button] : Object.values(view).flatMap(buttonsIn)
}

function callsOnOffer(campaign: Campaign, random: Random): ActionCall[] {
  const fight = campaign.request('fight.view')
  const id = (random(0, 1) === 0 && fight.acting) || oneOf(random, fight.cast)?.id
  const creature = oneOf(random, campaign.request('bestiary.view').creatures)?.id ?? ''
  const summon = { id: 'summon', answers: { creature, count: random(1, 3) } }
  const line = oneOf(random, ['rest', 'end day', 'march 7', 'downtime 1 week']) ?? ''
  const views = [
    () => campaign.request('party.view'),
    () => campaign.request('table.view'),
    () => campaign.request('rules.house'),
    () => ({ call: summon }),
    () => campaign.request('bar.read', { line }),
    () => fight,
    () => fight,
    () => id && campaign.request('character.sheet', { id }),
    ...Array.from({ length: 8 }, () => () => id && campaign.request('character.actions', { id })),
  ]
  return buttonsIn(oneOf(random, views)?.()).map(({ call }) => call)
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
      return oneOf(random, question.suggestions ?? ['Something'])
    case 'cell':
      return { q: random(0, 12), r: random(0, 10) }
    case 'objection':
      return true
    case 'roll':
      return undefined
  }
}

function tryOut(campaign: Campaign, random: Random, first: ActionCall): void {
  let call = first
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    const view = campaign.request('action.run', { call, roll: 'all', apply: asked > 0 })
    if (!view || 'made' in view) return
    const questions = view.steps.filter((step) => step.kind !== 'remark')
    const question =
      questions.find(({ key }) => key === view.waitingFor) ?? oneOf(random, questions)
    const answer = question && answerTo(question, random)
    const given = question && answer !== undefined ? { [question.key]: answer } : {}
    call = { ...call, answers: { ...view.answers, ...given } }
  }
}

/** Tries one action. A refusal is an ordinary outcome; any other error is thrown. */
export function actAtRandom(campaign: Campaign, random: Random): void {
  try {
    const call = oneOf(random, callsOnOffer(campaign, random))
    if (call) tryOut(campaign, random, call)
  } catch (error) {
    // A record that no longer fits its schema is refused too, but is a fault in a rule.
    if (!(error instanceof Refusal) || error.message.includes('cannot be kept')) throw error
  }
}
