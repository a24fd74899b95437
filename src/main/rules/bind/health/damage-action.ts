/** Damage on the Judge's say-so. */
import { refuse } from '@shared/refusal'
import { askText, choose, confirm, title } from '../../core/ask'
import { parsed } from '../../core/dice/parse'
import type { CharacterAction } from '../model/game'
import { strike } from './harm'

const PROTECTIONS = [
  { value: 'all', label: 'DR and FP' },
  { value: 'luck', label: 'FP only' },
  { value: 'none', label: 'Nothing' },
] as const

export const damageAction: CharacterAction = {
  id: 'damage',
  label: 'Damage',
  icon: 'bleeding-wound',
  group: 'Health',
  needs: 'life',
  offer: () => ({}),
  *run(table, who) {
    yield* title(`${who.name} takes Damage`)
    const dice = (yield* askText({
      key: 'damage',
      label: 'Damage',
      placeholder: '5, or 1D6+2',
    })).toUpperCase()
    if (!dice.includes('D') && !/^\d{1,4}$/.test(dice))
      refuse(`Damage is a number or dice, not “${dice}”.`)
    parsed(dice)
    const stops = yield* choose({
      key: 'stops',
      label: 'Stopped by',
      options: PROTECTIONS,
      fallback: 'all',
    })
    const isFire =
      who.sheet.swarm > 0 && (yield* confirm({ key: 'fire', label: 'It is fire', fallback: false }))
    const margin = stops === 'all' ? 0 : Infinity
    yield* strike(table, who, {
      text: `${who.name} is hurt`,
      dice,
      margin,
      ignoresFp: stops === 'none',
      isFire,
    })
  },
}
