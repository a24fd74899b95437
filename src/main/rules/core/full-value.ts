import { isPc } from './character'
import type { Character } from './character'

/**
 * Whether a number written to a pool, such as HP, is meant as its full value. A bestiary entry is
 * never run down, and an untouched NPC who is given more than they can hold grows to fit.
 */
export function meansFullValue(
  { role }: Character,
  value: number,
  pool: { full: number; lost: number },
): boolean {
  if (role === 'template') return value > 0
  return !isPc({ role }) && pool.lost === 0 && value > pool.full
}
