/** Whole fights, played by each ruleset's plain tactics through the procedures of real play. */
import type { Role } from '@shared/characters'
import type { Cell, Grid } from '@shared/geometry/grid'
import { openBoard } from '../board'
import { plainDays } from '../calendar/calendar'
import type { Character } from '../character'
import { seeded } from '../dice/random'
import { startFight } from '../fight'
import { isDown } from '../incapacity'
import { PlainTable } from '../plain-table'
import type { TableState } from '../plain-table'
import { play, rolling } from '../play'
import type { Ruleset } from '../ruleset'
import { fighters, present } from '../table'
import { tableCopierOf } from './copy'

/** Where a simulated fight starts from. It is plain data, and is never changed. */
export interface Scenario {
  state: TableState
  /** Where everyone stands, on a map with its walls left out. */
  places?: { grid: Grid; unitsPerCell: number; cells: Record<string, Cell> }
}

export interface FightResult {
  ending: 'won' | 'lost' | 'undecided'
  rounds: number
  /** Those of the party who went down, by id, even if they got up again. */
  fallen: Set<string>
}

const MOST_ROUNDS = 40

const copiers = new WeakMap<TableState, () => TableState>()

function freshCopyOf(state: TableState): TableState {
  const copy = copiers.get(state) ?? tableCopierOf(state)
  copiers.set(state, copy)
  return copy()
}

/** The seed and the fight's number settle every die, so any one fight can be played again. */
export function simulateFight(
  ruleset: Ruleset,
  { state, places }: Scenario,
  { seed, number }: { seed: number; number: number },
  afterRound?: (table: PlainTable, round: number) => void,
): FightResult {
  const table = new PlainTable(freshCopyOf(state), plainDays, ruleset)
  table.isSilent = !afterRound
  if (places)
    table.board = openBoard(places.grid, { ...places.cells }, { unitsPerCell: places.unitsPerCell })
  const dice = rolling(seeded(Math.imul(seed, 0x9e3779b1) ^ number))
  if (!table.fight) {
    const cast = present(table).filter(({ role }) => role !== 'bystander')
    play(startFight(table, ruleset.flow, cast), dice)
  }

  const isUp = (fighter: Character): boolean => !isDown(table, fighter)
  const party = fighters(table).filter((fighter) => fighter.role !== 'foe' && isUp(fighter))
  // A donkey left standing does not mean that the fight goes on.
  const needed = party.some(({ role }) => role === 'player') ? 'player' : 'companion'
  const isAnyUp = (role: Role): boolean =>
    fighters(table).some((fighter) => fighter.role === role && isUp(fighter))
  const fallen = new Set<string>()
  for (let rounds = 0; ; rounds++) {
    if (!isAnyUp(needed)) return { ending: 'lost', rounds, fallen }
    if (!isAnyUp('foe')) return { ending: 'won', rounds, fallen }
    if (rounds === MOST_ROUNDS) return { ending: 'undecided', rounds, fallen }
    play(ruleset.flow.playRound(table), dice)
    for (const member of party) if (!fallen.has(member.id) && !isUp(member)) fallen.add(member.id)
    afterRound?.(table, rounds + 1)
  }
}
