/** The comings and goings that every ruleset's fights share. */
import { sideOf } from '@shared/characters'
import { rollCall } from '@shared/words'
import type { Character } from './character'
import type { Procedure } from './procedure'
import { fighters } from './table'
import type { Game, Table } from './table'
import type { TurnFlow } from './turn-flow'

export const areOpposed = (one: Character, other: Character): boolean =>
  sideOf(one) !== sideOf(other)

export function* startFight<G extends Game>(
  table: Table<G>,
  flow: TurnFlow<G>,
  cast: Character<G['sheet']>[],
): Procedure {
  const ids = cast.map(({ id }) => id)
  table.fight = { id: table.newId(), round: 1, fighters: ids, turns: flow.turns.parse({}) }
  if (!table.isSilent) {
    // Foes may still be hidden, so only the GM's line names them.
    table.log({ kind: 'fight', audience: 'everyone', text: 'A fight begins.' })
    const names = rollCall(cast)
    table.log({ kind: 'fight', text: `In the fight: ${names}.`, who: cast, audience: 'gm' })
  }
  yield* flow.begin(table)
}

export function* joinFight<G extends Game>(
  table: Table<G>,
  flow: TurnFlow<G>,
  fighter: Character<G['sheet']>,
): Procedure {
  if (!table.fight || table.fight.fighters.includes(fighter.id)) return
  fighter.at = table.here
  table.fight.fighters.push(fighter.id)
  yield* flow.join(table, fighter)
}

export function leaveFight<G extends Game>(
  table: Table<G>,
  flow: TurnFlow<G>,
  fighter: Character<G['sheet']>,
): void {
  if (!table.fight?.fighters.includes(fighter.id)) return
  flow.leave(table, fighter)
  table.fight.fighters = table.fight.fighters.filter((id) => id !== fighter.id)
}

export const opponents = <G extends Game>(
  table: Table<G>,
  fighter: Character,
): Character<G['sheet']>[] => fighters(table).filter((other) => areOpposed(fighter, other))
