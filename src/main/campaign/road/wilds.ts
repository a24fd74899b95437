/** The settings for weather and encounters, the random tables, and the Regions. */
import { parseDice } from '@main/rules/core/dice/parse'
import { changeWeather } from '@main/rules/core/road/roll-ahead'
import { ROADS } from '@main/rules/core/road/land'
import { feelWeather } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import { segments } from '@main/rules/core/threads'
import type { roadRequests } from '@shared/contract/road'
import { refuse } from '@shared/refusal'
import { TERRAINS } from '@shared/road/hexes'
import type { RandomTable } from '@shared/road/random-tables'
import type { WildsView } from '@shared/road/views'
import { capitalised, folded, numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { command, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { randomTables } from './calendar-records'
import { given } from './given'
import { roadState } from './records'
import { allTables, roadOf } from './road-of'
import { dateAndWatch } from './time'

export function regionsOf(road: Road): string[] {
  const named = [...road.table.records.all(segments), ...(road.land?.places ?? [])].map(
    ({ region }) => region,
  )
  return [...new Set([...named, ROADS, 'Town', ...TERRAINS.map(capitalised)])].filter(Boolean)
}

function wildsView(table: CampaignTable): WildsView {
  const { travel } = table.ruleset
  const state = table.records.the(roadState)
  const known = travel.weathers().map(({ label }) => label)
  return {
    weather: state.weather,
    weathers: [...new Set([...known, state.weather])].filter(Boolean),
    rollsWeather: state.rollsWeather,
    rollsEncounters: state.rollsEncounters,
    heedsOmens: travel.omensOn ? state.heedsOmens : null,
    ratings: travel.ratings.map((rating) => ({ ...rating, value: state.ratings[rating.key] ?? 0 })),
    encounters: state.encounters
      .toSorted((a, b) => a.at - b.at)
      .map(({ id, at, text }) => ({ id, text, when: dateAndWatch(table, at) })),
    tables: allTables(table).map((table) => {
      return { ...table, isBuiltIn: travel.tables().includes(table) }
    }),
  }
}

/** Saving a built-in table makes a copy, which then stands in for it. */
function saveTable(table: CampaignTable, saved: RandomTable): void {
  const { records } = table
  parseDice(saved.dice)
  const backwards = saved.rows.find(({ from, to }) => from > to)
  if (backwards) {
    refuse(
      `“${backwards.text}” runs from ${numeral(backwards.from)} down to ${numeral(backwards.to)}.`,
    )
  }
  const id = records.find(randomTables, saved.id)?.id ?? table.newId()
  const isRival = (other: RandomTable): boolean =>
    other.id !== id && folded(other.name) === folded(saved.name)
  if (records.all(randomTables).some(isRival))
    refuse(`There is already a table called “${saved.name}”.`)
  records.put(randomTables, { ...saved, id })
}

export const wildsHandlers = {
  'wilds.view': view(wildsView),
  'wilds.set': command('Change weather and encounters', (table, changes) => {
    const road = roadOf(table)
    const { weather = road.state.weather, ratings, ...switches } = changes
    Object.assign(road.state, given(switches))
    Object.assign(road.state.ratings, ratings)
    changeWeather(road, weather)
    feelWeather(road)
  }),
  'wilds.cancelEncounter': command('Cancel an encounter', ({ records }, { id }) => {
    const state = records.the(roadState)
    state.encounters = state.encounters.filter((encounter) => encounter.id !== id)
  }),
  'randomTable.save': command('Save a random table', (table, saved) =>
    saveTable(table, saved.table),
  ),
  'randomTable.remove': command('Remove a random table', ({ records }, { id }) => {
    records.remove(randomTables, id)
  }),
  'road.regions': view((table) => {
    const road = roadOf(table)
    return { regions: regionsOf(road), here: road.state.main.region }
  }),
} satisfies Partial<Handlers<typeof roadRequests>>
