import { z } from 'zod'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { entriesOf } from './list-text'

/** A bite, claw or slam: a name and plain dice. */
export const naturalAttackSchema = z.object({ name: z.string(), damage: z.string() })

export type NaturalAttack = z.output<typeof naturalAttackSchema>

export const wordNaturalAttack = (attack: NaturalAttack | null): string =>
  attack ? `${attack.name} ${attack.damage}` : ''

/** Reads "bite 2d6+1", "claws (d8)" or just the dice. */
export function readNaturalAttack(text: string): NaturalAttack | null {
  if (entriesOf(text).length === 0) return null
  const plain = text
    .replace(/[−–]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .replace(/[():]/g, ' ')
  const [, name = '', dice = '1', die] =
    /^(?:(.*)\s)?([1-9]\d?)?(d[1-9]\d{0,2}(?:[+-]\d{1,3})?)$/i.exec(plain.trim()) ?? []
  if (!die) refuse(`A natural attack is a name and dice, such as “bite 2d6”, not “${text}”.`)
  return { name: name.trim() || 'strike', damage: `${dice}${folded(die)}` }
}
