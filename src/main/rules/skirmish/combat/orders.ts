import { capitalised } from '@shared/words'
import type { Procedure } from '../../core/procedure'
import { DRAUGHT } from '../model/catalogue'
import type { Order, Table } from '../model/game'

/** The reason to discard an order, or the doing of it, which returns its outcome in words. */
export type Plan = string | (() => Procedure<string>)

export function wordOrder(table: Table, order: Order): string {
  const target = ('target' in order && table.find(order.target ?? '')?.name) || 'someone'
  switch (order.kind) {
    case 'attack':
      return `Attack ${target}`
    case 'move':
      return order.target ? `Move toward ${target}` : order.to ? 'Move to a spot' : 'Move away'
    case 'cast':
      return `Cast ${order.spell} on ${target}`
    case 'equip':
      return `${order.item.isWorn ? 'Take off' : 'Equip'} the ${order.item.name}`
    case 'use':
      return `Use ${order.item === DRAUGHT ? `a ${DRAUGHT} on ${target}` : order.item}`
    default:
      return capitalised(order.kind)
  }
}
