/** The settings for weather and encounters, the random tables, and the Threads. */
import { parseDice } from '@main/rules/core/dice/parse'
import { changeWeather } from '@main/rules/core/road/roll-ahead'
import { ROADS } from '@main/rules/core/road/land'
import { feelWeather } from '@main/rules/core/road/road'
import type { Road } from '@main/rules/core/road/road'
import type { roadRequests } from '@shared/contract/road'
import { refuse } from '@shared/refusal'
import { TERRAINS } from '@shared/road/hexes'
import type { RandomTable } from '@shared/road/random-tables'
import type { WildsView } from '@shared/road/views'
import { capitalised, folded, numeral } from '@shared/words'
import type { Context } from '../core/context'
import { command, view } from '../core/subject'
import type { Handlers } from '../core/subject'
import { randomTables } from './calendar-records'
import { given } from './given'
import { roadState, threads } from './records'
import { allTables, roadOf } from './road-of'
import { dateAndWatch } from './time'

export function regionsOf(road: Road): string[] {
  const named = [
    ...road.threads().flatMap(({ segments }) => segments),
    ...(road.land?.places ?? []),
  ].map(({ region }) => region)
  return [...new Set([...named, ROADS, 'Town', ...TERRAINS.map(capitalised)])].filter(Boolean)
}

function wildsView(context: Context): WildsView {
  const { travel } = context.ruleset
  const state = context.draft.the(roadState)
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
      .map(({ id, at, text }) => ({ id, text, when: dateAndWatch(context, at) })),
    tables: allTables(context).map((table) => {
      return { ...table, isBuiltIn: travel.tables().includes(table) }
    }),
  }
}

/** Saving a built-in table makes a copy, which then stands in for it. */
function saveTable({ draft, table: { newId } }: Context, table: RandomTable): void {
  parseDice(table.dice)
  const backwards = table.rows.find(({ from, to }) => from > to)
  if (backwards) {
    refuse(
      `“${backwards.text}” runs from ${numeral(backwards.from)} down to ${numeral(backwards.to)}.`,
    )
  }
  const id = draft.find(randomTables, table.id)?.id ?? newId()
  const isRival = (other: RandomTable): boolean =>
    other.id !== id && folded(other.name) === folded(table.name)
  if (draft.all(randomTables).some(isRival))
    refuse(`There is already a table called “${table.name}”.`)
  draft.put(randomTables, { ...table, id })
}

export const wildsHandlers = {
  'wilds.view': view(wildsView),
  'wilds.set': command('Change weather and encounters', (context, changes) => {
    const road = roadOf(context)
    const { weather = road.state.weather, ratings, ...switches } = changes
    Object.assign(road.state, given(switches))
    Object.assign(road.state.ratings, ratings)
    changeWeather(road, weather)
    feelWeather(road)
  }),
  'wilds.cancelEncounter': command('Cancel an encounter', ({ draft }, { id }) => {
    const state = draft.the(roadState)
    state.encounters = state.encounters.filter((encounter) => encounter.id !== id)
  }),
  'randomTable.save': command('Save a random table', (context, { table }) =>
    saveTable(context, table),
  ),
  'randomTable.remove': command('Remove a random table', ({ draft }, { id }) => {
    draft.remove(randomTables, id)
  }),
  'threads.view': view((context) => {
    const road = roadOf(context)
    return { threads: road.threads(), regions: regionsOf(road), here: road.state.main.region }
  }),
  'thread.save': command('Save a Thread', ({ draft, table }, { thread }) => {
    draft.put(threads, { ...thread, id: thread.id || table.newId() })
  }),
  'thread.remove': command('Remove a Thread', ({ draft }, { id }) => draft.remove(threads, id)),
} satisfies Partial<Handlers<typeof roadRequests>>
