/** Checks an order against the state of play, and gets it ready to be carried out. */
import { audienceFor } from '@main/rules/core/audience'
import { capitalised, listed } from '@shared/words'
import { CARRIED } from '../../core/item'
import { countOf, removeItems } from '../../core/items/stacks'
import { approach } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { accuracyTerms, isDead, movement, weaponOf } from '../character/numbers'
import { findItem, isWorn, putOn } from '../character/wear'
import { DRAUGHT, DRAUGHT_DICE, SIZES, UNARMED } from '../model/catalogue'
import type { Character, Order, OrderOf, Table } from '../model/game'
import { heal, markOf, strike } from './blow'
import type { Plan } from './orders'
import { hindrancesOf, whyUntouchable } from './reach'
import { planSpell } from './spells'

const GONE = 'the target is gone'

/** A plan that needs no dice. `act` gives the words that follow the creature's name. */
function simply(table: Table, actor: Character, act: () => string, toward?: Character): Plan {
  return function* () {
    const words = act()
    table.log({
      kind: table.fight ? 'fight' : 'character',
      text: `${actor.name} ${words}.`,
      who: toward ? [actor, toward] : [actor],
      audience: audienceFor(actor),
    })
    return capitalised(words)
  }
}

function* planAttack(table: Table, attacker: Character, target: Character): Procedure<Plan> {
  const { name, reach, damage: dice } = weaponOf(attacker.sheet)
  const reason = yield* whyUntouchable(table, attacker, target, reach)
  const blow = {
    ...markOf(table, target),
    attacker,
    name,
    dice,
    accuracy: accuracyTerms(table, attacker.sheet),
    hindrances: hindrancesOf(table, attacker, target),
  }
  return reason ?? (() => strike(table, blow))
}

function planMove(table: Table, actor: Character, order: OrderOf<'move'>): Plan {
  const { board } = table
  const { label, gap } = SIZES[actor.sheet.size]
  if (order.gap && order.gap < gap)
    return `a ${label} creature does not fit a gap of ${order.gap} m`
  const target = table.find(order.target ?? '')
  if (order.target && !target) return GONE
  if (target && isDead(table, target)) return `${target.name} is dead`

  const length = movement(table, actor.sheet)
  const way = target ? ` toward ${target.name}` : order.to ? '' : ' away'
  const goal = () => (target ? board?.cellOf(target.id) : order.to)
  const first = goal()
  if (!board?.cellOf(actor.id) || !first)
    return simply(table, actor, () => `moves up to ${length} m${way}`, target)
  if (!board.route(actor.id, first)) return 'the path is blocked'
  // The way is found afresh, so two who set off together toward each other meet, and do not cross.
  return simply(
    table,
    actor,
    () => {
      const route = approach(board, actor.id, goal() ?? first, { length })
      const end = route?.cells.at(-1)
      if (!route || !end) return 'stays put'
      board.place(actor.id, end)
      return `moves ${route.cost} m${way}`
    },
    target,
  )
}

function planEquip(table: Table, actor: Character, order: OrderOf<'equip'>): Plan {
  const item = findItem(actor.sheet, order.item)
  if (!item) return `${actor.name} no longer has the ${order.item.name}`
  return simply(table, actor, () => {
    if (isWorn(item)) {
      item.place = CARRIED
      return `takes off the ${item.name}`
    }
    const off = putOn(actor.sheet, item).map(({ name }) => `the ${name}`)
    return off.length > 0 ? `swaps ${listed(off)} for the ${item.name}` : `equips the ${item.name}`
  })
}

function* planUse(
  table: Table,
  actor: Character,
  item: string,
  target: Character,
): Procedure<Plan> {
  if (item !== DRAUGHT) return simply(table, actor, () => `uses ${item}`)
  if (countOf(actor.sheet, DRAUGHT) < 1) return `there is no ${DRAUGHT} left`
  const reason = yield* whyUntouchable(table, actor, target, UNARMED.reach)
  if (reason) return reason
  return () => {
    removeItems(actor.sheet, DRAUGHT, 1)
    return heal(table, actor, target, DRAUGHT_DICE, `${actor.name} uses a ${DRAUGHT}`)
  }
}

export function* plan(table: Table, actor: Character, order: Order): Procedure<Plan> {
  if (isDead(table, actor)) return `${actor.name} is dead`
  if (order.kind === 'pass') return simply(table, actor, () => 'passes')
  if (order.kind === 'defend') return simply(table, actor, () => 'defends')
  if (order.kind === 'move') return planMove(table, actor, order)
  if (order.kind === 'equip') return planEquip(table, actor, order)
  const target = table.find(order.target)
  if (!target) return GONE
  if (order.kind === 'attack') return yield* planAttack(table, actor, target)
  if (order.kind === 'use') return yield* planUse(table, actor, order.item, target)
  return yield* planSpell(table, actor, order, target)
}
