import { signed } from '@shared/words'

/** What is rolled for a Damage bonus: every 4 points become another die, and the least is a flat 1. */
export function damageDice(bonus: number): string {
  if (bonus <= -3) return '1'
  const extraDice = Math.max(0, Math.floor(bonus / 4))
  const rest = bonus - 4 * extraDice
  return `${1 + extraDice}D6${rest === 0 ? '' : signed(rest)}`
}

/** Falls and spells give a Damage total, of which the first die stands for 4. */
export const diceForTotal = (total: number): string => (total <= 0 ? '0' : damageDice(total - 4))
