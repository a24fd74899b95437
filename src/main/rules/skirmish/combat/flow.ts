import type { Button } from '@shared/calls'
import type { Tracker } from '@shared/blocks'
import { numeral } from '@shared/words'
import { isPc } from '../../core/character'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import type { TurnFlow } from '../../core/turn-flow'
import { shareXp } from '../character/advancement'
import { isDead, movement } from '../character/numbers'
import { turnsSchema } from '../model/game'
import type { Skirmish, Table } from '../model/game'
import { TACTICS } from './decide'
import {
  decidesAlone,
  declare,
  declareFor,
  executeAll,
  isExecuting,
  living,
  nextSteps,
  turnsOf,
  undeclared,
  whyNoDeclaring,
} from './round'

function buttons(table: Table): Button[] {
  const step = { call: { id: 'step' }, key: 'N', instant: true }
  const all = { call: { id: 'run-round' }, key: 'L', instant: true }
  if (!isExecuting(table))
    return [
      { ...step, label: 'Reveal' },
      { ...all, label: 'Run the round' },
    ]
  if (nextSteps(table).length === 0) return [{ ...step, label: 'Next round' }]
  return [
    { ...step, label: 'Next action' },
    { ...all, label: 'All the rest' },
  ]
}

function tracker(table: Table): Tracker {
  const { steps, orders } = turnsOf(table)
  const heading = `Round ${table.fight?.round}`
  if (isExecuting(table)) {
    const latecomers = fighters(table).filter(({ id }) => !steps.some((step) => step.id === id))
    return {
      heading,
      phase: 'Actions',
      unit: 'init',
      fighters: [
        ...steps.map(({ id, initiative, words, outcome }) => ({
          id,
          badge: numeral(initiative),
          note: words,
          spent: outcome !== null,
        })),
        ...latecomers.map(({ id }) => ({ id, spent: true })),
      ],
      acting: nextSteps(table)[0]?.id ?? null,
      buttons: buttons(table),
    }
  }
  const waiting = undeclared(table).filter((each) => !decidesAlone(table, each))
  return {
    heading,
    phase: 'Declarations',
    hasNoTurns: true,
    fighters: fighters(table).map((each) => ({
      id: each.id,
      badge: orders[each.id] && '✓',
      note: isDead(table, each) ? 'dead' : orders[each.id] && 'locked',
      spent: isDead(table, each),
    })),
    // Monsters lock first, so that the GM cannot answer what the players say.
    acting: (waiting.find((each) => !isPc(each)) ?? waiting[0])?.id ?? null,
    buttons: buttons(table),
  }
}

function* nothing(): Procedure {}

export const flow: TurnFlow<Skirmish> = {
  turns: turnsSchema,
  begin: nothing,
  join: nothing,
  leave(table, fighter) {
    const turns = turnsOf(table)
    turns.steps = turns.steps.filter(({ id }) => id !== fighter.id)
    turns.orders = Object.fromEntries(
      Object.entries(turns.orders).filter(([id]) => id !== fighter.id),
    )
  },
  *end(table) {
    const beaten = fighters(table).filter((each) => each.role === 'foe' && isDead(table, each))
    const survivors = living(table).filter(isPc)
    const earned = beaten.reduce((sum, { sheet }) => sum + sheet.worth, 0)
    if (survivors.length > 0) yield* shareXp(table, survivors, earned)
    // Bodies that are left lying are drawn into the next fight, and must not pay again.
    for (const { sheet } of beaten) sheet.worth = 0
  },
  tracker,
  // A foe out of reach is approached, though the GM can still choose to attack.
  engage: (_, actor, target) => ({
    id: 'attack',
    actor: actor.id,
    answers: { target: target.id, instead: 'move' },
  }),
  reach: (table, fighter) =>
    whyNoDeclaring(table, fighter)
      ? []
      : [{ distance: movement(table, fighter.sheet), cost: 'Declare a Move' }],
  move: (table, fighter, { cells }) => declare(table, fighter, { kind: 'move', to: cells.at(-1) }),
  *playRound(table) {
    if (!table.fight || living(table).length === 0) return
    if (!isExecuting(table)) declareFor(table, undeclared(table))
    yield* executeAll(table)
  },
  tactics: TACTICS,
}
