/** The ways of making any Attack: plainly, on the move, or All-Out. */
import type { Option } from '@shared/actions'
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { askNumber, choose, objection } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { check } from '../character/check'
import { report } from '../character/report'
import { stateOf } from '../model/game'
import type { Character } from '../model/game'
import { isMidMove, spend } from './budget'
import type { DeedContext } from './deed'
import { whyStuck } from './movement'

export const MANNERS = {
  plain: { label: 'Plain', hint: 'Keeps the defence, and allows a 1-hex step' },
  moving: { label: 'Move and Attack', hint: '−3 to hit, and a miss may trip' },
  determined: { label: 'Determined', hint: 'All-Out: +4 to hit, or +1 at range' },
  strong: { label: 'Strong', hint: 'All-Out: +1 damage for each die' },
  double: { label: 'Double', hint: 'All-Out: two attacks' },
  feint: { label: 'Feint', hint: 'All-Out: a fake lowers the defence by 1 to 4' },
}

export type Manner = keyof typeof MANNERS

const ON_THE_MOVE = -3
const DETERMINED = { melee: 4, ranged: 1 }
const MOST_FEINT = 4

export interface Kind {
  /** "Attack", "Disarm". */
  name: string
  isRanged: boolean
  hasDice: boolean
  canRepeat: boolean
  /** False where there is no one foe for a Feint to fool. */
  hasMark?: boolean
  /** The manner that its button stands for. */
  usual?: Manner
}

function whyNotManner(manner: Manner, kind: Kind, isMoving: boolean): string | undefined {
  if (isMoving && manner !== 'moving') return 'After a Move, it can only be a Move and Attack.'
  if (manner === 'feint' && kind.isRanged) return 'A Feint is for melee only.'
  if (manner === 'double' && !kind.canRepeat) return 'That cannot be done twice in one turn.'
}

/** Asks how the Attack is made, and spends the Standard Action on it. */
export function* commit({ table, actor }: DeedContext, kind: Kind): Procedure<Manner> {
  const { usual = 'plain' } = kind
  const state = stateOf(table, actor)
  const isMoving = isMidMove(state.spent)
  // What could give nothing, even if overruled, is not on offer.
  const manners = (Object.keys(MANNERS) as Manner[]).filter(
    (each) => (each !== 'feint' || kind.hasMark !== false) && (each !== 'strong' || kind.hasDice),
  )
  const options = manners.map((value): Option & { value: Manner } => ({
    value,
    ...MANNERS[value],
    whyNot: whyNotManner(value, kind, isMoving),
  }))
  const fallback = isMoving && usual === 'plain' ? 'moving' : usual
  const tucked = usual === 'plain'
  const manner = yield* choose({ key: 'manner', label: 'Manner', options, fallback, tucked })
  const reason = whyNotManner(manner, kind, isMoving) ?? (manner === 'moving' && whyStuck(actor))
  if (reason) yield* objection(table, 'wrong-manner', reason)

  if (isMoving) state.spent.standard = null
  const prefix = manner === 'plain' ? '' : manner === 'moving' ? 'Move and ' : 'All-Out '
  yield* spend(table, actor, 'standard', prefix + kind.name)
  if (manner === 'moving') state.spent.pace = 1
  else if (manner !== 'plain') {
    state.allOut = 'attack'
    report(
      table,
      [actor],
      `${actor.name} goes All-Out (${MANNERS[manner].label}), with no defence.`,
    )
  }
  return manner
}

/** What the manner and the GM's own ruling add to the roll. */
export function* mannerTerms(manner: Manner, isRanged: boolean): Procedure<Term[]> {
  const limits = { min: -20, max: 20, fallback: 0, tucked: true }
  const other = yield* askNumber({ key: 'modifier', label: 'Other modifier', ...limits })
  const determined = DETERMINED[isRanged ? 'ranged' : 'melee']
  return nonZero([
    { source: 'Move and Attack', value: manner === 'moving' ? ON_THE_MOVE : 0 },
    { source: 'Determined', value: manner === 'determined' ? determined : 0 },
    { source: 'Other', value: other },
  ])
}

/** Returns what it takes off the defence. */
export function* feint(
  { table, actor }: DeedContext,
  target: Character,
  terms: Term[],
): Procedure<number> {
  const { isSuccess, margin, working } = yield* check(actor, {
    key: 'feint',
    label: 'Feint',
    terms,
    words: ['Fools them', 'Fails'],
    usesMargin: true,
  })
  const penalty = isSuccess ? Math.min(MOST_FEINT, Math.max(1, margin)) : 0
  const effect = isSuccess ? `−${penalty} to the defence` : 'it fools nobody'
  report(table, [actor, target], `${actor.name} feints at ${target.name}: ${effect}.`, {
    detail: working,
  })
  return penalty
}
