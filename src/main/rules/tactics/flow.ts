import type { Tracker } from '@shared/blocks'
import { fighters } from '../core/table'
import type { TurnFlow } from '../core/turn-flow'
import { hexesLeft } from './budget'
import { stateOf, turnsSchema } from './game'
import type { Figure, HexTable, Tactics } from './game'
import { reachOf, travel } from './movement'
import { inHand, isOut, moveOf } from './numbers'
import { inOrder, leaveOrder, rollInitiative } from './order'
import { playRound, TACTICS } from './plain-tactics'
import { spentBefore, takeTurn } from './turn'
import { conditionsOf } from './views/conditions'
import { doingFor } from './wait'

const tracker = (table: HexTable): Tracker => ({
  heading: `Round ${table.fight?.round ?? 1}`,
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
const dragDeed = (table: HexTable, figure: Figure): string =>
  stateOf(table, figure).wait?.deed === 'all-out-move' ? 'all-out-move' : 'move'

/** What a click on a foe stands for: the spell under way, or a run-up if only that will reach. */
function likelyDeed(table: HexTable, actor: Figure, target: Figure): string {
  if (stateOf(table, actor).focus?.kind === 'spell') return 'cast'
  const { ranged, reach } = inHand(actor.sheet)
  const spent = spentBefore(table, actor, 'move-and-attack')
  const gap = (table.board?.range(actor.id, target.id) ?? 0) - reach
  const needsRunUp = gap > hexesLeft(actor, spent) && gap <= moveOf(actor.sheet) - spent.hexes
  return !ranged && spent.standard === null && needsRunUp ? 'move-and-attack' : 'attack'
}

export const flow: TurnFlow<Tactics> = {
  turns: turnsSchema,
  begin: (table) => rollInitiative(table, fighters(table)),
  join: (table, fighter) => rollInitiative(table, [fighter]),
  leave: leaveOrder,
  /** Those who can get up do, and gather and reload their weapons. */
  *end(table) {
    for (const { sheet } of fighters(table).filter((figure) => !isOut(figure))) {
      Object.assign(sheet, { stance: 'standing', isRestrained: false })
      sheet.readied ||= sheet.arms.find(({ dropped }) => dropped)?.name ?? ''
      for (const arm of sheet.arms)
        Object.assign(arm, { fired: 0, isUncocked: false, dropped: null })
    }
  },
  tracker,
  engage: (table, actor, target) => ({
    id: likelyDeed(table, actor, target),
    actor: actor.id,
    answers: { target: target.id },
  }),
  reach: (table, fighter) =>
    isOut(fighter) ? [] : reachOf(fighter, spentBefore(table, fighter, dragDeed(table, fighter))),
  *move(table, fighter, route) {
    yield* takeTurn(table, fighter, dragDeed(table, fighter))
    yield* travel(doingFor(table, fighter), route)
  },
  playRound,
  tactics: TACTICS,
}
