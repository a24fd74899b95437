import type { PhraseHelp } from '@shared/contract/play'
import { folded } from '@shared/words'

const MOST = 3

/** The commands that a half-typed line may be reaching for: those with its last word in them. */
export function likelyPhrases(line: string, phrases: PhraseHelp[]): PhraseHelp[] {
  const last = folded(line).split(' ').at(-1) ?? ''
  if (last.length < 3) return []
  return phrases
    .filter(({ example }) =>
      folded(example)
        .split(' ')
        .some((word) => word.startsWith(last)),
    )
    .slice(0, MOST)
}
