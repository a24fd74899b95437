/** Casting together. All must be able to, all pay, and their bonuses band. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { pickCharacters } from '../../core/ask'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { banded } from '../character/banding'
import { isAble } from '../character/troupe'
import type { Character } from '../model/game'
import { namesOf } from '../prompts/people'
import { othersPresent } from '../turns/others'
import { castingTerms, whyNotCast } from './caster'
import type { Casting } from './impacts'

export function askChorus({ table, caster, spell }: Casting): Procedure<Character[]> {
  const from = othersPresent(table, caster).filter(
    (who) => !areOpposed(caster, who) && isAble(who) && !whyNotCast(who, spell),
  )
  return pickCharacters({ key: 'chorus', label: 'Together with', from, tucked: true })
}

export function bandedWith({ table, spell }: Casting, chorus: Character[], own: Term[]): Term[] {
  if (chorus.length === 0) return own
  const bonuses = [own, ...chorus.map((who) => castingTerms(table, who, spell, []))].map(total)
  return [...own, { source: `With ${namesOf(chorus)}`, value: banded(bonuses) - total(own) }]
}
