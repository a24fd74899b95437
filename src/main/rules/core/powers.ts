/** What the GM has written that a creature can do, beyond its game's rules. */
import { z } from 'zod'
import { characterRef } from '@shared/log'
import type { Named, Tally } from '@shared/log'

/** When a power is offered. Any of them can also be used at will. */
export const MOMENTS = {
  hit: 'On a hit',
  turn: 'On its turn',
  falls: 'When it falls',
  will: 'At will',
} as const

export type Moment = keyof typeof MOMENTS

export const MOMENT_KEYS = Object.keys(MOMENTS) as [Moment, ...Moment[]]

export const powerSchema = z.object({
  name: z.string().trim().min(1),
  when: z.enum(MOMENT_KEYS),
  /** Plain words, in which dice, conditions and checks are found when it is used. */
  text: z.string().default(''),
})

export type Power = z.output<typeof powerSchema>

/** Every game adds this to the entry for a blow that lands, so that a power can follow on it. */
export function hitTallies(by: (Named & { powers: Power[] }) | undefined, victim: Named): Tally[] {
  if (!by || by.id === victim.id || !by.powers.some(({ when }) => when === 'hit')) return []
  const ref = characterRef(victim)
  return [{ verb: 'hit', what: victim.name, amount: 1, ref, who: by, isSecret: true }]
}
