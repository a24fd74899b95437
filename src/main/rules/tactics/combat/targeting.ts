/** Whom an Attack is aimed at, how far off they are, and what that does to the roll. */
import { nonZero } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { askNumber, objection } from '../../core/ask'
import { askHindrance } from '../../core/hindrance'
import { approach, areWalledApart } from '../../core/movement'
import { pickTarget } from '../../core/pick-target'
import type { Procedure } from '../../core/procedure'
import { STANCE_EFFECTS } from '../character/numbers'
import { report } from '../character/report'
import { stateOf } from '../model/game'
import type { Character } from '../model/game'
import { RANGE_STEPS } from '../model/gear'
import type { Weapon } from '../model/gear'
import { hexCount, hexesLeft } from './budget'
import type { DeedContext } from './deed'
import { walk } from './movement'

export const COVER = -2
/** Ours: the rules say nothing of light. */
export const DARKNESS = -4

export const rangePenalty = (hexes: number, step: number): number =>
  0 - Math.floor(Math.max(0, hexes - 1) / step)

/** The fallback is the one waited for, aimed at or alone. */
export const pickFoe = ({ table, actor, provoker }: DeedContext): Procedure<Character> =>
  pickTarget(table, actor, {
    label: 'Target',
    usual: provoker?.id ?? stateOf(table, actor).focus?.on,
  })

/** For when there is no map to measure on. */
export const askRange = (fallback: number, tucked = false): Procedure<number> =>
  askNumber({ key: 'range', label: 'Range in hexes', min: 1, max: 999, fallback, tucked })

function* rangeTo(
  { table, actor }: DeedContext,
  target: Character,
  usual: number,
  tucked: boolean,
): Procedure<number> {
  if (areWalledApart(table.board, actor.id, target.id)) {
    yield* objection(table, 'wall', `A wall stands between ${actor.name} and ${target.name}.`)
  }
  const measured = table.board?.range(actor.id, target.id)
  return measured === undefined ? yield* askRange(usual, tucked) : Math.round(measured)
}

/** Closes to reach with the hexes that the turn has left. False if stopped on the way. */
export function* closeIn(
  doing: DeedContext,
  target: Character,
  { reach, leastReach }: Pick<Weapon, 'reach' | 'leastReach'>,
): Procedure<boolean> {
  const { table, actor } = doing
  const { board } = table
  const cell = board?.cellOf(target.id)
  if (board && cell && (board.range(actor.id, target.id) ?? 0) > reach) {
    const length = hexesLeft(actor, stateOf(table, actor).spent)
    const route = approach(board, actor.id, cell, { length, shortBy: reach })
    if (route) {
      if (!(yield* doing.provoke('moves'))) return false
      report(
        table,
        [actor, target],
        `${actor.name} closes ${hexCount(route.cost)} on ${target.name}.`,
      )
      if (!(yield* walk(doing, route))) return false
    }
  } else if (!(yield* doing.provoke('nears'))) return false

  const range = yield* rangeTo(doing, target, reach, true)
  if (range > reach) {
    yield* objection(
      table,
      'reach',
      `${target.name} is ${hexCount(range)} away, beyond reach ${reach}.`,
    )
  } else if (range < leastReach) {
    yield* objection(table, 'reach', `${target.name} is too close for so long a weapon.`)
  }
  return true
}

export function meleeTerms({ sheet: { stance } }: Character): Term[] {
  return nonZero([{ source: capitalised(stance), value: STANCE_EFFECTS[stance].melee }])
}

export const markTerms = ({ sheet: { stance } }: Character, range: number, step: number): Term[] =>
  nonZero([
    { source: `Range ${range}`, value: rangePenalty(range, step) },
    { source: `Target ${stance}`, value: STANCE_EFFECTS[stance].shot },
  ])

type Placing = Parameters<typeof askHindrance>[2]

export const askCover = (
  { table, actor }: DeedContext,
  { id }: Character,
  placing?: Placing,
): Procedure<Term[]> =>
  askHindrance({ source: 'Cover', value: COVER }, table.board?.cover(actor.id, id), placing)

export const askDarkness = (
  { table }: Pick<DeedContext, 'table'>,
  { id }: Character,
  placing?: Placing,
): Procedure<Term[]> =>
  askHindrance({ source: 'Darkness', value: DARKNESS }, table.board?.isInDark(id), placing)

/** The range to a mark, and the modifiers for shooting at it. */
export function* sight(
  doing: DeedContext,
  target: Character,
  step: number,
): Procedure<{ range: number; terms: Term[] }> {
  const range = yield* rangeTo(doing, target, Math.min(step, 5), false)
  if (range > step * RANGE_STEPS) {
    const reason = `${target.name} is out of range: ${hexCount(range)}, of at most ${step * RANGE_STEPS}.`
    yield* objection(doing.table, 'out-of-range', reason)
  }
  const cover = yield* askCover(doing, target, { tucked: false })
  const darkness = yield* askDarkness(doing, target)
  return { range, terms: [...markTerms(target, range, step), ...cover, ...darkness] }
}
