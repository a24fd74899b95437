import { count } from '@shared/words'
import { fighters } from '../../core/table'
import type { TurnFlow } from '../../core/turn-flow'
import { numberOf, scopeOf, turnsSchema } from '../model/game'
import type { FileGame } from '../model/game'
import type { Attack } from './attack'
import type { Rules } from './rules'
import { Tactics, USUAL_DAMAGE } from './tactics'
import type { Turns } from './turns'

export const unitsOf = ({
  spec: { words },
}: Pick<Rules, 'spec'>): { one: string; many: string } => ({
  one: words.unit,
  many: words.units ?? (words.unit === 'foot' ? 'feet' : `${words.unit}s`),
})

export function flowOf(rules: Rules, attack: Attack, turns: Turns): TurnFlow<FileGame> {
  const tactics = new Tactics(rules, attack, turns)
  const move = rules.formula(['turns', 'move'], rules.spec.turns.move)
  const { one, many } = unitsOf(rules)
  const { unarmed, highest } = rules.spec.attack
  return {
    turns: turnsSchema,
    *begin(table) {
      yield* turns.enter(table, fighters(table))
      yield* turns.advance(table)
    },
    join: (table, fighter) => turns.enter(table, [fighter]),
    leave({ fight }, { id }) {
      if (!fight) return
      fight.turns.begun = fight.turns.begun.filter((other) => other !== id)
      fight.turns.acted = fight.turns.acted.filter((other) => other !== id)
    },
    end: (table) => turns.end(table),
    tracker: (table) => turns.tracker(table),
    engage: (_table, actor, target) => ({
      id: 'attack',
      actor: actor.id,
      answers: { target: target.id },
    }),
    reach(table, fighter) {
      const distance =
        numberOf(move.get(scopeOf(table, fighter))) - (table.fight?.turns.moved[fighter.id] ?? 0)
      return distance > 0 ? [{ distance, cost: 'this turn' }] : []
    },
    *move(table, who, { cells, cost }) {
      const destination = cells.at(-1)
      if (!destination) return
      table.board?.place(who.id, destination)
      const { moved = {} } = table.fight?.turns ?? {}
      moved[who.id] = (moved[who.id] ?? 0) + cost
      table.log({
        kind: 'map',
        text: `${who.name} moves ${count(Math.round(cost), one, many)}.`,
        who: [who],
        audience: 'gm',
      })
    },
    playRound: (table) => tactics.playRound(table),
    tactics: {
      does: [
        'Everyone makes their most harmful attack, multiattack or recharging ability each turn.',
        `They go for the nearest foe on a map, and otherwise pair off in order.${highest ? ' Those on one target strike together.' : ''}`,
        `An area catches two. Anyone with no attack written down ${unarmed === undefined ? `does ${USUAL_DAMAGE}, with no bonus` : 'fights unarmed'}.`,
        'The game file’s checks, harm and conditions all count.',
      ],
      ignores: [
        'Distances on the map.',
        'Spells, healing, reactions, and abilities that draw on a gauge.',
        'Whatever is only a reminder, such as morale.',
      ],
    },
  }
}
