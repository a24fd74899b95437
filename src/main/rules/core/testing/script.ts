/** Lets a test read as a ruling: a small cast, a list of dice, and what came of it. */
import type { Answers } from '@shared/calls'
import type { Role } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { bonusOf, rolled } from '../answers'
import { plainDays } from '../calendar/calendar'
import { admitted } from '../character'
import { parsed } from '../dice/parse'
import { readDice } from '../dice/typed'
import { bookLexicon, fitOut } from '../items/outfit'
import { PlainTable } from '../plain-table'
import { play } from '../play'
import type { Procedure } from '../procedure'
import type { Ruleset } from '../ruleset'
import type { Game, TableRules } from '../table'

/** A table whose characters have their keys as ids and names. Gear may be a typed list. */
export function tableWith<G extends Game>(
  ruleset: Pick<Ruleset<G>, 'sheet' | 'memory'> & TableRules<G>,
  cast: Record<string, { role?: Role } & Record<string, unknown>> = {},
): PlainTable<G> {
  const lexicon = bookLexicon(ruleset.gear)
  const characters = Object.entries(cast).map(([name, { role = 'player', gear, ...given }]) => {
    const isTyped = typeof gear === 'string'
    const sheet = ruleset.sheet.parse(isTyped ? given : { ...given, gear })
    return admitted({ name, role, sheet: fitOut(lexicon, sheet, isTyped ? gear : '') }, name)
  })
  const memory = ruleset.memory.parse({})
  return new PlainTable<G>(
    { now: 0, characters, fight: null, memory, houseRules: {} },
    plainDays,
    ruleset,
  )
}

/**
 * Plays a procedure with one entry of `dice` for each roll, as the GM would type it (7, '3+4' or
 * '=10'), and answers by key. Too few dice or too many is a failure.
 */
export function scripted<Result>(
  procedure: Procedure<Result>,
  dice: (number | string)[] = [],
  answers: Answers = {},
): Result {
  const left = dice.map(String)
  const result = play(procedure, {
    answer: ({ key }) => answers[key],
    roll(question) {
      const word = left.shift() ?? refuse(`No dice are scripted for “${question.label}”.`)
      const reading = { bonus: bonusOf(question), needsFaces: question.needsFaces }
      return rolled(question, readDice(parsed(question.dice), word, reading))
    },
  })
  return left.length === 0 ? result : refuse(`Scripted dice were left over: ${left.join(', ')}.`)
}
