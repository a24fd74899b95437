/** Who something befalls, and how much of it: the same for plain damage as for a power. */
import { pickCharacter, pickCharacters, roll } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import type { Procedure } from '@main/rules/core/procedure'
import { diceOf } from '@shared/markdown/plays'

interface Choice {
  label: string
  /** Likeliest first. */
  from: Character[]
  fallback?: Character
  /** Can be the one, but is not offered among the others. */
  user?: Character
  isSeldomSeveral?: boolean
}

/** One, and then any others. */
export function* askVictims({
  user,
  isSeldomSeveral: tucked,
  ...choice
}: Choice): Procedure<Character[]> {
  const first = yield* pickCharacter({ key: 'target', ...choice })
  const from = choice.from.filter((who) => who !== first && who !== user)
  const also = yield* pickCharacters({ key: 'also', label: 'And also', from, shown: 6, tucked })
  return [first, ...also]
}

export const isThrown = (amount: string): boolean => /d/i.test(amount)

/** Of a number, "a", "one", or dice as a book prints them. Never less than nothing. */
export function* amountOf(amount: string, label: string): Procedure<number> {
  if (!isThrown(amount)) return /^\d/.test(amount) ? Number(amount) : 1
  const { total } = yield* roll({ key: 'harm', label, dice: diceOf(amount), gm: true })
  return Math.max(0, total)
}
