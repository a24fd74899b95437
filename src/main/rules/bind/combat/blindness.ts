import { askNumber, pickCharacter } from '../../core/ask'
import { isUnder } from '../../core/conditions/lasting'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { WATCHING } from '../character/numbers'
import { check } from '../checks/check'
import type { Character, Table } from '../model/game'
import { BLINDED } from '../model/modifiers'
import { DEFAULT_TN } from '../model/outcome'
import { isStanding, loseAp, spendAp } from '../turns/action-points'

export const isBlind = ({ sheet }: Character): boolean => isUnder(sheet, BLINDED)

/** The blind pay 1 AP and listen before they can attack, move or defend. True if they may go on. */
export function* getBearings(table: Table, who: Character): Procedure<boolean> {
  const label = 'TN to get their bearings (12 in a din)'
  const tn = yield* askNumber({ key: 'noise', label, min: 2, max: 12, fallback: DEFAULT_TN })
  const { outcome } = yield* check(table, who, { ...WATCHING, name: 'Blindness', tn })
  loseAp(table, who, 1)
  return outcome !== 'danger'
}

/** For an action of their own. Those who cannot find the way to it have still had their turn. */
export function* findsTheWay(table: Table, who: Character): Procedure<boolean> {
  if (!isBlind(who) || (yield* getBearings(table, who))) return true
  spendAp(table, who, 0)
  return false
}

/** A blind swing finds a friend when the dice show no more than the size of the swinger's side. */
export function* friendStruck(
  table: Table,
  who: Character,
  natural: number,
): Procedure<Character | undefined> {
  const side = fighters(table).filter(
    (other) => !areOpposed(who, other) && isStanding(table, other),
  )
  const friends = side.filter(({ id }) => id !== who.id)
  if (natural > side.length || friends.length === 0) return undefined
  const label = 'The blind swing finds'
  return yield* pickCharacter({ key: 'friend', label, from: friends, fallback: friends[0] })
}
