/** The ways that Judgement reads its dice. */
import { roll } from '../../core/ask'
import type { Procedure } from '../../core/procedure'

export function* rolled(label: string, dice = '1D6'): Procedure<number> {
  return (yield* roll({ key: 'judge', label, dice, gm: true })).total
}

export function* thrown(label: string, dice = 3): Procedure<number[]> {
  return (yield* roll({ key: 'judge', label, dice: `${dice}D6`, needsFaces: true, gm: true })).faces
}

/** Each different number once, lowest first. */
export const different = (numbers: number[]): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b)

export const pairsOfThree = ([a = 0, b = 0, c = 0]: number[]): number[] =>
  different([a + b, a + c, b + c])

/** Rolls whatever stands in braces. Other dice are left for a page to offer. */
export function* filledIn(text: string): Procedure<string> {
  let filled = ''
  for (const [place, part] of text.split(/[{}]/).entries())
    filled += place % 2 === 0 ? part : yield* rolled('How many', part)
  return filled
}
