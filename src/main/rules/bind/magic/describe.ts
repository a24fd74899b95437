import { capitalised } from '@shared/words'
import { levelOf, onsetOf, potencyOf, rangeOf, targetsOf } from '../model/spell'
import type { Impact, Spell } from '../model/spell'
import { pairName } from '../model/traits'
import { impactDice } from './impacts'

export const IMPACT_NAMES: Record<Impact['kind'], string> = {
  damage: 'Damage',
  wound: 'HP lost, past DR and FP',
  ep: 'EP',
  ap: 'AP lost',
  push: 'steps pushed',
  'gain fp': 'FP gained',
  'lose fp': 'FP lost',
  'lose mp': 'MP lost',
  prone: 'prone',
}

/** "Air 2". */
export const rankOf = (spell: Spell): string =>
  `${spell.spheres.map(capitalised).join(' and ')} ${levelOf(spell)}`

export const formOf = ({ descriptors, action }: Spell): string => [...descriptors, action].join(' ')

export function resisterOf({ resistedBy }: Spell): string {
  if ('attribute' in resistedBy) return pairName(resistedBy)
  return capitalised('measure' in resistedBy ? resistedBy.measure : resistedBy.factor)
}

export function amountsOf(spell: Spell): string {
  const amounts = spell.impacts.map((impact) => {
    const less = impact.amount === 'less strength' ? ' − Strength' : ''
    return impact.kind === 'prone'
      ? 'Prone.'
      : `${impactDice(spell, impact).replace('*', ' × ')}${less} ${IMPACT_NAMES[impact.kind]}.`
  })
  return amounts.join(' ')
}

export const effectOf = (spell: Spell): string => `${spell.notes} ${amountsOf(spell)}`.trim()

export function reachOf(spell: Spell): string {
  const targets = targetsOf(spell)
  const onset = onsetOf(spell)
  return [
    `Range ${rangeOf(spell)}`,
    `potency ${potencyOf(spell)}`,
    ...(targets > 1 ? [`${targets} targets`] : []),
    ...(onset ? [`in full after ${onset.name}`] : []),
  ].join(', ')
}
