import type { ActionCall } from '@shared/calls'
import { fighters } from '../../core/table'
import type { TurnFlow } from '../../core/turn-flow'
import { moveOf } from '../character/numbers'
import { wielded } from '../inventory/belongings'
import { turnOf, turnsSchema } from '../model/game'
import type { Bind, Character, Table } from '../model/game'
import { takePlace } from '../turns/entering'
import { tracker } from '../turns/tracker'
import { aftermath } from './aftermath'
import { isLauncher, whyNotShoot } from './missiles'
import { isInReach, moveAlong } from './reach'
import { playRound, tactics } from './tactics'

/** A shot, for an archer who is not at close quarters. Otherwise a blow. */
export function likeliestAttack(table: Table, actor: Character, target: Character): ActionCall {
  const hasBow = actor.sheet.gear.some(
    (item) => isLauncher(item) && !whyNotShoot(table, actor, item),
  )
  const shoots = hasBow && (table.board ? !isInReach(table, actor, target) : !wielded(actor.sheet))
  return { id: shoots ? 'shoot' : 'attack', actor: actor.id, answers: { target: target.id } }
}

/** Nobody has a turn of their own: everyone spends AP until none are left. */
export const flow: TurnFlow<Bind> = {
  turns: turnsSchema,
  *begin(table) {
    // Whatever was being tried, things have now changed.
    table.memory.tasks = []
    for (const who of fighters(table)) takePlace(table, who)
  },
  *join(table, who) {
    takePlace(table, who)
  },
  leave(table, { id }) {
    if (!table.fight) return
    const { turns } = table.fight
    turns.of = Object.fromEntries(Object.entries(turns.of).filter(([other]) => other !== id))
    turns.queue = turns.queue.filter(
      ({ attackerId, targetId }) => attackerId !== id && targetId !== id,
    )
    for (const turn of Object.values(turns.of)) if (turn.wardId === id) turn.wardId = null
    if (turns.nextId === id) turns.nextId = null
  },
  end: aftermath,
  tracker,
  engage: likeliestAttack,
  reach(table, who) {
    const turn = turnOf(table, who)
    const ap = turn?.mayActSlowly ? 1 : (turn?.ap ?? 0)
    return Array.from({ length: Math.max(0, ap) }, (_, spent) => ({
      distance: (spent + 1) * moveOf(who.sheet),
      cost: `${spent + 1} AP`,
    }))
  },
  move: moveAlong,
  playRound,
  tactics,
}
