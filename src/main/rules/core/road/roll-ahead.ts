/** Weather and encounters: rolled ahead, kept secret, and sprung when their time comes. */
import type { Button } from '@shared/calls'
import { dawnOn, SECONDS_A_WATCH } from '../calendar/watches'
import type { Procedure } from '../procedure'
import type { Game } from '../table'
import type { Sighting, Wilds } from '../travel'
import { feelWeather, FOLLOW_UPS, markDay, today } from './road'
import type { Road } from './road'

export const wildsOf = <G extends Game>(road: Road<G>): Wilds => ({
  day: today(road),
  rating: (key) => road.state.ratings[key] ?? 0,
  tableNamed: road.tableNamed,
  creatureIn: road.creatureIn,
})

export const battleButton = ({ foes }: Sighting): Button | undefined =>
  foes
    ? { label: 'Open as a battle', call: { id: FOLLOW_UPS.battle, answers: foes }, instant: true }
    : undefined

/** Without its full stop, which a table's row may or may not have. */
export const phrased = ({ text }: Sighting): string => text.replace(/\.$/, '')

export function meet<G extends Game>(road: Road<G>, sighting: Sighting): void {
  const text = `Encounter: ${phrased(sighting)}.`
  const button = battleButton(sighting)
  road.table.log({ kind: 'travel', text, audience: 'gm', tone: 'warn', button })
  markDay(road, phrased(sighting), 'secrets')
  road.notes.push({ text, tone: 'warn', stops: true })
}

export function schedule<G extends Game>(road: Road<G>, at: number, sighting: Sighting): void {
  road.state.encounters.push({
    id: road.table.newId(),
    at,
    text: sighting.text,
    foes: sighting.foes,
  })
}

export function changeWeather<G extends Game>(road: Road<G>, weather: string): void {
  if (road.state.weather === weather) return
  road.state.weather = weather
  feelWeather(road)
  if (weather)
    road.table.log({
      kind: 'travel',
      audience: 'everyone',
      text: `Weather: ${weather.toLowerCase()}.`,
    })
}

/** One roll gives the weather from now on, and the next encounter. */
export function* rollAhead<G extends Game>(
  road: Road<G>,
  wanted: { rollsWeather: boolean; rollsEncounters: boolean } = road.state,
): Procedure {
  const { table, travel, state } = road
  const { weather, inDays, watch, sighting } = yield* travel.fortune(table, wildsOf(road))
  state.nextRollAt = dawnOn(travel, today(road) + inDays) + watch * SECONDS_A_WATCH
  if (wanted.rollsWeather) changeWeather(road, weather)
  if (wanted.rollsEncounters && sighting) schedule(road, state.nextRollAt, sighting)
}

export function* rollAheadIfDue<G extends Game>(road: Road<G>): Procedure {
  const { rollsWeather, rollsEncounters, nextRollAt } = road.state
  if ((rollsWeather || rollsEncounters) && nextRollAt <= road.table.now) yield* rollAhead(road)
}

export function meetThoseDue<G extends Game>(road: Road<G>): void {
  const { state, table } = road
  for (const encounter of state.encounters) if (encounter.at <= table.now) meet(road, encounter)
  state.encounters = state.encounters.filter(({ at }) => at > table.now)
}
