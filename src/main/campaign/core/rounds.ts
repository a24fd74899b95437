import type { Ruleset } from '@main/rules/core/ruleset'
import { capitalised } from '@shared/words'

export const roundWord = ({ words }: Ruleset): string => words.round ?? 'round'

/** "Round 2", or "Turn 2" where the game says so. */
export const roundName = (ruleset: Ruleset, round: number): string =>
  `${capitalised(roundWord(ruleset))} ${round}`
