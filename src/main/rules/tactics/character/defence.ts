import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { choose, say } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import type { Procedure } from '../../core/procedure'
import { stateOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { check } from './check'
import type { Checked } from './check'
import { inHand, isOut, levelTerms, STANCE_EFFECTS } from './numbers'

export const GUARD = 2
export const SPRINTING = -2
export const RESTRAINED = -2

function defenceTerms(table: Table, figure: Character, trait: string): Term[] {
  const { stance, isRestrained } = figure.sheet
  const { allOut } = stateOf(table, figure)
  const level = total(levelTerms(figure.sheet, trait))
  return nonZero([
    { source: `Half of ${trait}`, value: Math.floor(level / 2) },
    { source: 'Base', value: 3 },
    { source: capitalised(stance), value: STANCE_EFFECTS[stance].defence },
    { source: 'Restrained', value: isRestrained ? RESTRAINED : 0 },
    { source: 'Guard', value: allOut === 'guard' ? GUARD : 0 },
    { source: 'All-Out Move', value: allOut === 'move' ? SPRINTING : 0 },
    ...changesTo(figure.sheet, 'defence'),
  ])
}

export const dodgeTerms = (table: Table, figure: Character): Term[] =>
  defenceTerms(table, figure, 'AGI')

/** Undefined without a readied melee weapon that can parry. */
export function parryTerms(table: Table, figure: Character): Term[] | undefined {
  const { parries, ranged, skill } = inHand(figure.sheet)
  return parries && !ranged ? defenceTerms(table, figure, skill) : undefined
}

export const isDefenceless = (table: Table, figure: Character): boolean =>
  isOut(figure) || stateOf(table, figure).allOut === 'attack'

export interface Defence extends Checked {
  verb: 'dodges' | 'parries'
}

export interface Threat {
  canBeParried?: boolean
  /** How much a Feint takes off. */
  feint?: number
  usesMargin?: boolean
}

/** Undefined if no defence was tried, which spares concentration. */
export function* defend(
  table: Table,
  target: Character,
  { canBeParried, feint = 0, usesMargin }: Threat,
): Procedure<Defence | undefined> {
  if (isDefenceless(table, target)) {
    if (!isOut(target)) yield* say(`${target.name} went All-Out, and has no defence.`, 'warn')
    return undefined
  }
  const dodge = dodgeTerms(table, target)
  const parry = canBeParried ? parryTerms(table, target) : undefined
  const way = yield* choose({
    key: 'defence',
    label: `${target.name}’s defence`,
    tucked: true,
    options: [
      { value: 'Dodge', label: `Dodge ${total(dodge)}` },
      ...(parry ? [{ value: 'Parry', label: `Parry ${total(parry)}` }] : []),
      { value: 'none', label: 'None' },
    ],
    fallback: parry && total(parry) > total(dodge) ? 'Parry' : 'Dodge',
  })
  if (way === 'none') return undefined

  const verb = way === 'Parry' ? 'parries' : 'dodges'
  const terms = nonZero([
    ...((way === 'Parry' && parry) || dodge),
    { source: 'Feint', value: -feint },
  ])
  const attempt = (label: string): Procedure<Checked> =>
    check(target, { key: 'defend', label, terms, words: [way, 'Fails'], usesMargin })
  const first = yield* attempt(way)
  if (first.isSuccess || stateOf(table, target).allOut !== 'double') return { ...first, verb }
  return { ...(yield* attempt(`${way} again`)), verb }
}
