/** The primitive actions, as a creature declares them. */
import { refuse } from '@shared/refusal'
import type { CharacterAction } from '../../core/action'
import { title } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import type { Procedure } from '../../core/procedure'
import { askEquip } from '../character/equip'
import { spellsOf } from '../character/numbers'
import type { Character, Order, Table } from '../model/game'
import { askAttack, askCast, askMove, askUse } from './ask-order'
import { carryingOn } from './carry-on'
import { decide } from './decide'
import { flow } from './flow'
import { declare, whyNoDeclaring } from './round'

interface Primitive extends Pick<CharacterAction, 'id' | 'label' | 'icon' | 'key' | 'instant'> {
  needsFight?: boolean
  suits?(actor: Character, table: Table): boolean
  ask(table: Table, actor: Character): Procedure<Order>
}

const always = (order: Order): Primitive['ask'] =>
  function* () {
    return { ...order }
  }

function* askTactics(table: Table, actor: Character): Procedure<Order> {
  return decide(table, actor)
}

function* askAgain(table: Table, actor: Character): Procedure<Order> {
  return carryingOn(table, actor) ?? refuse(`${actor.name} has nothing to carry on with.`)
}

const PRIMITIVES: Primitive[] = [
  {
    id: 'attack',
    label: 'Attack',
    icon: 'crossed-swords',
    key: 'A',
    ask: askAttack,
  },
  { id: 'move', label: 'Move', icon: 'walk', key: 'M', needsFight: true, ask: askMove },
  {
    id: 'defend',
    label: 'Defend',
    icon: 'checked-shield',
    key: 'D',
    instant: true,
    needsFight: true,
    ask: always({ kind: 'defend' }),
  },
  {
    id: 'cast',
    label: 'Cast',
    icon: 'magic-swirl',
    key: 'C',
    suits: ({ sheet }, table) => spellsOf(table, sheet).length > 0,
    ask: askCast,
  },
  {
    id: 'equip',
    label: 'Equip',
    icon: 'swap-bag',
    key: 'Q',
    suits: ({ sheet }) => sheet.slots !== '',
    ask: askEquip,
  },
  { id: 'use', label: 'Use item', icon: 'health-potion', key: 'U', ask: askUse },
  {
    id: 'pass',
    label: 'Pass',
    icon: 'hourglass',
    key: 'P',
    instant: true,
    needsFight: true,
    ask: always({ kind: 'pass' }),
  },
  {
    id: 'carry-on',
    label: 'Carry on',
    icon: 'play-button',
    key: 'S',
    instant: true,
    suits: (actor, table) => carryingOn(table, actor) !== undefined,
    ask: askAgain,
  },
  {
    id: 'decide',
    label: 'Decide for them',
    icon: 'robot-golem',
    key: 'O',
    instant: true,
    needsFight: true,
    ask: askTactics,
  },
]

export const declarations = PRIMITIVES.map(
  ({ needsFight, suits, ask, ...named }): CharacterAction<Table> => ({
    ...named,
    group: 'Declare',
    offer: (table, actor) =>
      (needsFight && !table.fight) || suits?.(actor, table) === false
        ? undefined
        : { whyNot: whyNoDeclaring(table, actor) },
    *run(table, actor) {
      if (needsFight || table.fight) yield* drawIn(table, flow, [actor])
      const heading = (): Procedure =>
        title(`${actor.name}${table.fight ? ' declares' : `: ${named.label}`}`)
      yield* heading()
      const order = yield* ask(table, actor)
      // An attack may have started a fight, and Undo must not give the declaration away.
      yield* heading()
      yield* declare(table, actor, order)
    },
  }),
)
