import type { Tracker } from '@shared/blocks'
import { total } from '@shared/explained'
import { CARRIED } from '../../core/item'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import type { TurnFlow } from '../../core/turn-flow'
import { conditionsOf } from '../character/conditions'
import {
  armsOf,
  inHand,
  isOut,
  levelTerms,
  moveOf,
  readied,
  spellsOf,
  takeInHand,
} from '../character/numbers'
import { hexesLeft } from '../combat/budget'
import { reachOf, travel } from '../combat/movement'
import { inOrder, leaveOrder, rollInitiative } from '../combat/order'
import { stateOf, turnsSchema } from '../model/game'
import type { Character, Table, Tactics } from '../model/game'
import { playRound, TACTICS } from './plain-tactics'
import { spentBefore, takeTurn } from './turn'
import { doingFor } from './wait'

const tracker = (table: Table): Tracker => ({
  heading: `Round ${table.fight?.round ?? 1}`,
  unit: 'init',
  fighters: inOrder(table).map((figure) => ({
    id: figure.id,
    badge: String(stateOf(table, figure).initiative),
    note:
      conditionsOf(table, figure)
        .map(({ text }) => text)
        .join(', ') || undefined,
    spent: stateOf(table, figure).hasHadTurn || isOut(figure),
  })),
  acting: table.fight?.turns.acting ?? null,
  buttons: [{ label: 'Next turn', call: { id: 'next-turn' }, key: 'N', instant: true }],
})

/** The deed that dragging a token stands for. */
const dragDeed = (table: Table, figure: Character): string =>
  stateOf(table, figure).wait?.deed === 'all-out-move' ? 'all-out-move' : 'move'

/** The spell under way, or one that needs no charging if Magery is their best way to hit. */
function likelySpell(table: Table, actor: Character): string | undefined {
  const { sheet } = actor
  const { focus } = stateOf(table, actor)
  if (focus?.kind === 'spell') return focus.on
  if ((sheet.skills.Magery ?? 0) <= total(levelTerms(sheet, inHand(sheet).skill))) return undefined
  return spellsOf(table, sheet).find(({ turns, effect }) => turns === 0 && effect === 'harm')?.name
}

/** A run-up, if only that will reach. */
function likelyAttack(table: Table, actor: Character, target: Character): string {
  const { ranged, reach } = inHand(actor.sheet)
  const spent = spentBefore(table, actor, 'move-and-attack')
  const gap = (table.board?.range(actor.id, target.id) ?? 0) - reach
  const needsRunUp = gap > hexesLeft(actor, spent) && gap <= moveOf(actor.sheet) - spent.hexes
  return !ranged && spent.standard === null && needsRunUp ? 'move-and-attack' : 'attack'
}

function enter(table: Table, figures: Character[]): Procedure {
  for (const { sheet } of figures) sheet.wasMended = false
  return rollInitiative(table, figures)
}

export const flow: TurnFlow<Tactics> = {
  turns: turnsSchema,
  begin: (table) => enter(table, fighters(table)),
  join: (table, fighter) => enter(table, [fighter]),
  leave: leaveOrder,
  /** Those who can get up do, and gather and reload their weapons. */
  *end(table) {
    for (const { sheet } of fighters(table).filter((figure) => !isOut(figure))) {
      Object.assign(sheet, { stance: 'standing', isRestrained: false })
      const arms = armsOf(sheet)
      takeInHand(sheet, readied(sheet) ?? arms.find(({ place }) => place === 'dropped'))
      for (const arm of arms) {
        arm.state = { fired: 0, isUncocked: false }
        if (arm.place === 'dropped') arm.place = CARRIED
      }
    }
  },
  tracker,
  engage(table, actor, target) {
    const spell = likelySpell(table, actor)
    const id = spell ? 'cast' : likelyAttack(table, actor, target)
    return { id, actor: actor.id, answers: { target: target.id, ...(spell && { spell }) } }
  },
  reach: (table, fighter) =>
    isOut(fighter) ? [] : reachOf(fighter, spentBefore(table, fighter, dragDeed(table, fighter))),
  *move(table, fighter, route) {
    yield* takeTurn(table, fighter, dragDeed(table, fighter))
    yield* travel(doingFor(table, fighter), route)
  },
  playRound,
  tactics: TACTICS,
}
