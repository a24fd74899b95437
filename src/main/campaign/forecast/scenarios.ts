/** Copies of the campaign for the simulator. Each is made on a draft that is then thrown away. */
import type { Character } from '@main/rules/core/character'
import type { Scenario } from '@main/rules/core/forecast/simulation'
import { isDown } from '@main/rules/core/incapacity'
import { play, rolling } from '@main/rules/core/play'
import { seeded } from '@main/rules/core/dice/random'
import { withThoseInSight } from '@main/rules/core/draw-in'
import { fighters } from '@main/rules/core/table'
import type { Table } from '@main/rules/core/table'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import type { Dispatcher } from '../core/dispatcher'
import { encounters, summonEncounter } from './encounters'
import { partyAfter } from './party-after'

/** All that one forecast plays. */
export interface ForecastPlan {
  ruleset: string
  /** Its game file, if it has one. */
  source?: string
  seed: number
  main: Scenario
  comparisons: { label: string; scenario: Scenario }[]
  sweep: { foes: number; scenario: Scenario }[]
}

const SWEEP_POINTS = 10

const isFoe = ({ role }: Character): boolean => role === 'foe'

function placesOn(table: Table): Scenario['places'] {
  const { board } = table
  const cells = fighters(table).map(({ id }) => [id, board?.cellOf(id)] as const)
  if (!board || cells.length === 0 || cells.some(([, cell]) => !cell)) return undefined
  return {
    grid: { ...board.grid },
    unitsPerCell: board.unitsPerCell,
    cells: structuredClone(Object.fromEntries(cells)) as NonNullable<Scenario['places']>['cells'],
  }
}

/** A prepared encounter in place of any foes about, or with no id, things as they stand. */
export function scenarioOf(
  table: CampaignTable,
  encounterId: string | null,
  seed: number,
): Scenario {
  const { records } = table
  let foes: Character[] = []
  if (encounterId) {
    table.fight = null
    for (const { id } of table.charactersAt(table.here).filter(isFoe)) table.remove(id)
    foes = play(summonEncounter(table, records.get(encounters, encounterId)), rolling(seeded(seed)))
  }
  const cast = table.fight ? fighters(table) : withThoseInSight(table, foes)
  if (!cast.some(isFoe)) refuse('There are no foes to fight. Add some first.')
  if (cast.every(isFoe)) refuse(`Nobody of the ${table.ruleset.words.party} is here to fight.`)
  const state = { ...table.copyOfState(), characters: structuredClone(cast) }
  return { state, places: placesOn(table) }
}

/** A fresh fight against this many of the same foes, each kind in its present proportion. */
function against(party: Scenario, foes: Character[], count: number): Scenario {
  const drawn = Array.from({ length: count }, (_, index) => ({
    ...(foes[Math.floor(((index + 0.5) * foes.length) / count)] as Character),
    id: `foe-${index}`,
  }))
  const characters = [...party.state.characters.filter((each) => !isFoe(each)), ...drawn]
  return { state: { ...party.state, fight: null, characters } }
}

export function planForecast(
  dispatcher: Dispatcher,
  { encounter, seed, marchMiles }: { encounter: string | null; seed: number; marchMiles: number },
): ForecastPlan {
  const table = dispatcher.draft()
  const main = scenarioOf(table, encounter, seed)
  const { ruleset } = table
  const foes = main.state.characters.filter((each) => isFoe(each) && !isDown(table, each))
  const step = Math.ceil((foes.length * 1.4) / SWEEP_POINTS)
  const counts =
    foes.length > 0 ? Array.from({ length: SWEEP_POINTS }, (_, index) => (index + 1) * step) : []
  return {
    ruleset: ruleset.id,
    source: ruleset.source,
    seed,
    main,
    comparisons: main.state.fight
      ? []
      : partyAfter(dispatcher, marchMiles, seed).map(({ label, state }) => ({
          label,
          scenario: against({ state }, foes, foes.length),
        })),
    sweep: counts.map((count) => ({ foes: count, scenario: against(main, foes, count) })),
  }
}
