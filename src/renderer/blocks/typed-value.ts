import { readNumber } from '@shared/words'
import type { Edit } from './controls'

/** The number that a stat shows first: 3 in "3/8". */
export const shownNumber = (text: string): number =>
  Number(/-?\d+(\.\d+)?/.exec(text.replace('−', '-'))?.[0] ?? 0)

/**
 * What typing over a stat does to it. "-2" takes 2 off, as on the command bar, unless the stat is
 * itself written with a sign, as a bonus is. "=-2" always sets. What is no number is left as typed.
 */
export function typedValue(typed: string, shown: string): Edit {
  const text = typed.normalize('NFKC').trim()
  const number = readNumber(text.replace(/^=/, ''))
  if (number === undefined) return text
  const isBonus = /^[+−-][^/]*$/.test(shown)
  return /^[+−–-]/.test(text) && !isBonus ? { by: number } : number
}
