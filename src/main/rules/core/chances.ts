import type { Chance } from '@shared/actions'
import { bonusOf } from './answers'
import { oddsOf } from './dice/odds'
import { parsed } from './dice/parse'
import type { Band, RollQuestion } from './procedure'

export const bandOf = (bands: readonly Band[], total: number): Band | undefined =>
  bands.find(({ upTo = Infinity }) => total <= upTo)

/** The exact chance of each outcome that a roll declares, leaving out the impossible ones. */
export function chancesOf(question: RollQuestion): Chance[] {
  const { bands } = question
  if (!bands) return question.chances ?? []
  const chances = new Map(bands.map(({ label, tone }) => [label, { label, tone, chance: 0 }]))
  const bonus = bonusOf(question)
  for (const [natural, chance] of oddsOf(parsed(question.dice)).chances) {
    const outcome = chances.get(bandOf(bands, natural + bonus)?.label ?? '')
    if (outcome) outcome.chance += chance
  }
  return [...chances.values()].filter(({ chance }) => chance > 0)
}
