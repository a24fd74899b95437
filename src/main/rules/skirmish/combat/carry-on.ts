/** "I keep at it": last round's order again, where it still makes sense. */
import { isPc } from '../../core/character'
import { areOpposed } from '../../core/fight'
import { isDead, mana, spellsOf, weaponOf } from '../character/numbers'
import { SPELL_RANGE_M } from '../model/catalogue'
import type { Character, Order, Table } from '../model/game'
import { whyOutOfReach } from './reach'
import { isExecuting, undeclared } from './round'

/** A foe who was approached or attacked is attacked if in reach, and otherwise approached. */
export function carryingOn(table: Table, actor: Character): Order | undefined {
  const { fighters = [], turns } = table.fight ?? {}
  const order = turns?.lastRound.find(({ id }) => id === actor.id)?.order
  if (!order || order.kind === 'defend') return order && { ...order }
  const target = 'target' in order ? table.find(order.target ?? '') : undefined
  if (!target || !fighters.includes(target.id) || isDead(table, target)) return undefined
  if (!areOpposed(actor, target)) return undefined
  if (order.kind === 'cast') {
    const spell = spellsOf(table, actor.sheet).find(({ name }) => name === order.spell)
    const canCast = spell?.effect === 'harm' && spell.mana <= mana(table, actor.sheet)
    return canCast && !whyOutOfReach(table, actor, target, SPELL_RANGE_M) ? { ...order } : undefined
  }
  if (order.kind === 'use') return undefined
  const isFar = whyOutOfReach(table, actor, target, weaponOf(actor.sheet).reach)
  return { kind: isFar ? 'move' : 'attack', target: target.id }
}

/** The players who have yet to declare, and could. */
export const ableToCarryOn = (table: Table): { actor: Character; order: Order }[] =>
  (isExecuting(table) ? [] : undeclared(table)).flatMap((actor) => {
    const order = isPc(actor) && !actor.sheet.isAutomatic && carryingOn(table, actor)
    return order ? { actor, order } : []
  })
