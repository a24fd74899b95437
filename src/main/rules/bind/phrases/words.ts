import type { Answers } from '@shared/calls'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { diceAhead, isDice } from '../../core/verb-phrase'

export const without = (words: string[], ...filler: string[]): string[] =>
  words.filter((word) => !filler.includes(folded(word)))

/** Whatever is left of a line can only be dice that have been thrown already. */
export function leftoverDice(words: string[]): Answers {
  const rest = without(words, 'rolled', 'rolls', 'dice')
  const stray = rest.find((word) => !isDice(word))
  if (stray) refuse(`“${stray}” is neither a name here nor what the dice showed.`)
  return diceAhead(rest)
}
