/** "tam is prone", "tam is poisoned for 3 rounds", "tam is no longer poisoned". */
import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { gist } from '../content'
import { SPANS } from '../effects'
import { someone } from '../phrase'
import type { Phrase } from '../phrase'
import type { Table } from '../table'
import { OTHER } from './actions'

function readDuration(table: Table, amount: string, unit: string): Answers {
  const word = folded(unit)
  const isWatch = word.startsWith(folded(table.ruleset.effects.watchWord))
  const lasts = isWatch
    ? 'watches'
    : SPANS.find((span) => word.length >= 3 && span.startsWith(word.replace(/s$/, '')))
  if (!lasts) refuse(`A condition lasts for rounds, minutes, hours, days or weeks, not “${unit}”.`)
  return { span: Number(amount) || 1, lasts }
}

const stateNamed = ({ ruleset }: Table, name: string): { name: string } | undefined =>
  ruleset.effects.states?.find((state) => gist(state.name) === gist(name))

/** The answers that `impose` needs for "poisoned for 3 rounds", and whether it is a listed one. */
export function readCondition(
  table: Table,
  words: string[],
): { answers: Answers; isListed: boolean } {
  const [, name = '', amount, unit = ''] =
    /^(.+?)(?: for (\d+|an?|one) (\S+))?$/i.exec(words.join(' ')) ?? []
  const listed =
    table.content(table.ruleset.effects.conditions).named(name) ?? stateNamed(table, name)
  const which: Answers = listed ? { condition: listed.name } : { condition: OTHER, name }
  return {
    answers: { ...which, ...(amount && readDuration(table, amount, unit)) },
    isListed: Boolean(listed),
  }
}

const MOST_WORDS = 6

export const conditionPhrase: Phrase = {
  example: 'pib is blinded for 2 rounds',
  meaning: 'Any condition, for its usual time unless you say. “is no longer” ends it.',
  read(words, table) {
    const { found: who, rest: [verb = '', ...rest] = [] } = someone(words, table) ?? {}
    if (!who || folded(verb) !== 'is' || rest.length === 0 || rest.length > MOST_WORDS)
      return undefined
    // A marker called “dead” would leave them alive.
    if (folded(rest.join(' ')) === 'dead') return undefined
    const [, ended] = /^(?:no longer|not) (.+)$/i.exec(rest.join(' ')) ?? []
    const state = ended && stateNamed(table, ended)
    if (state) {
      const call = {
        id: 'condition',
        actor: who.id,
        answers: { condition: state.name, over: true },
      }
      return { summary: `${who.name} is no longer ${ended}`, call, instant: true }
    }
    if (ended) {
      const effect =
        who.sheet.effects.find(({ name }) => gist(name) === gist(ended)) ??
        refuse(`${who.name} is not ${ended}.`)
      const call = { id: 'end-effect', actor: who.id, answers: { effect: effect.name } }
      return { summary: `${who.name} is no longer ${ended}`, call, instant: true }
    }
    const { answers, isListed } = readCondition(table, rest)
    const call = { id: 'condition', actor: who.id, answers }
    return { summary: `${who.name} is ${rest.join(' ')}`, call, instant: isListed }
  },
}
