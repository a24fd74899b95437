/** Who goes next. */
import { isPc } from '../../core/character'
import { fighters } from '../../core/table'
import { attributeOf, skillOf } from '../character/bonus'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { isAnimal } from '../model/sheet'
import { isStanding } from './action-points'

/** A companion animal with no fight in it. It has AP, but nobody waits for it. */
export const isPackAnimal = ({ role, sheet }: Character): boolean =>
  role === 'companion' && isAnimal(sheet) && skillOf(sheet, 'brawl') === 0

/** Round the players, then everyone else. */
export function seating(table: Table): Character[] {
  const everyone = fighters(table)
  return [...everyone.filter(isPc), ...everyone.filter((who) => !isPc(who))]
}

export function nextToAct(table: Table, seats = seating(table)): Character | undefined {
  if (!table.fight) return undefined
  const { lastId, nextId, of: turns } = table.fight.turns
  const first = nextId
    ? seats.findIndex(({ id }) => id === nextId)
    : seats.findIndex(({ id }) => id === lastId) + 1
  let slow: Character | undefined
  for (let step = 0; step < seats.length; step++) {
    const who = seats[(first + step) % seats.length]
    const turn = who && turns[who.id]
    if (!turn || (turn.ap <= 0 && !turn.mayActSlowly)) continue
    if (!isStanding(table, who) || (isPackAnimal(who) && who.id !== nextId)) continue
    if (turn.ap > 0) return who
    slow ??= who
  }
  return slow
}

/** Declared attacks that can still be made: neither side has fallen or fled since. */
export const queued = (table: Table): { attacker: Character; target: Character }[] =>
  (table.fight?.turns.queue ?? []).flatMap(({ attackerId, targetId }) => {
    const [attacker, target] = [table.find(attackerId), table.find(targetId)]
    const isLive = attacker && target && isStanding(table, attacker) && isStanding(table, target)
    return isLive ? { attacker, target } : []
  })

/** Below 0 if the first has the right to cut in: by AP, cheaper action, Speed and then Wits. */
export function priority(table: Table, one: Character, other: Character, costs = [0, 0]): number {
  const [oneCost = 0, otherCost = 0] = costs
  return (
    (turnOf(table, other)?.ap ?? 0) - (turnOf(table, one)?.ap ?? 0) ||
    oneCost - otherCost ||
    attributeOf(table, other, 'speed') - attributeOf(table, one, 'speed') ||
    attributeOf(table, other, 'wits') - attributeOf(table, one, 'wits')
  )
}
