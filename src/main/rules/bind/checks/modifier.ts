import type { Term } from '@shared/explained'
import { askNumber } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import type { Character } from '../model/game'

export function* askModifier(who: Character): Procedure<Term[]> {
  const label = `Other modifier for ${who.name}`
  const value = yield* askNumber({
    key: 'modifier',
    label,
    min: -20,
    max: 20,
    fallback: 0,
    tucked: true,
  })
  return value === 0 ? [] : [{ source: 'Judge’s modifier', value }]
}
