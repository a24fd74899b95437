/** What a turn holds: one Standard Action, one Quick Action, and each Free Action once. */
import { capitalised, count, folded } from '@shared/words'
import { objection } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { moveOf } from '../character/numbers'
import { stateOf } from '../model/game'
import type { Character, Table, Spent } from '../model/game'

export type Time = 'standard' | 'quick' | 'free'

export const TRADED = 'Two more Quick Actions'
const QUICKS_AFTER_TRADE = 3

export const quicksAllowed = ({ standard }: Spent): number =>
  standard === TRADED ? QUICKS_AFTER_TRADE : 1

export function whyNoTime(spent: Spent, time: Time, name: string): string | undefined {
  if (time === 'free') {
    const isRepeat = spent.free.some((done) => folded(done) === folded(name))
    return isRepeat ? `Each Free Action can be taken once a turn: ${name} has been.` : undefined
  }
  if (spent.standard === null) return undefined
  if (time === 'standard') return `The Standard Action is spent: ${spent.standard}.`
  if (spent.quick.length < quicksAllowed(spent)) return undefined
  return spent.standard === TRADED
    ? 'All three Quick Actions are spent.'
    : 'The Quick Action is spent, and there is no Standard Action left to trade.'
}

export function costOf(spent: Spent, time: Time): string {
  const isTrade = time === 'quick' && spent.quick.length === 1 && spent.standard === null
  return isTrade ? 'Trade' : capitalised(time)
}

/** A second Quick Action trades the Standard Action away by itself. */
export function* spend(table: Table, actor: Character, time: Time, name: string): Procedure {
  const { spent } = stateOf(table, actor)
  const reason = whyNoTime(spent, time, name)
  if (reason) yield* objection(table, `no-${time}`, reason)
  if (time === 'standard') spent.standard = name
  else spent[time].push(name)
  if (time === 'quick' && spent.quick.length > 1) spent.standard ??= TRADED
}

/** A Move that has gone no farther than Move × 1 can still become a Move and Attack. */
export const isMidMove = ({ standard }: Spent): boolean => standard === 'Move'

/** What the Standard Action still covers: a Move's hexes, or the step that comes with any other. */
export function hexesLeft({ sheet }: Character, { pace, hexes, hasStopped }: Spent): number {
  if (hasStopped) return 0
  const allowed = pace > 0 ? pace * moveOf(sheet) : Number(!sheet.isRestrained)
  return Math.max(0, allowed - hexes)
}

export const hexCount = (hexes: number): string => count(hexes, 'hex', 'hexes')
