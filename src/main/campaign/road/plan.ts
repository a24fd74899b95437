/** A group's routine and route. */
import * as groups from '@main/rules/core/road/groups'
import { placeName } from '@main/rules/core/road/land'
import type { Road } from '@main/rules/core/road/road'
import { milesLeft, planRoute } from '@main/rules/core/road/route'
import { followGroup } from '@main/rules/core/road/whereabouts'
import type { Group } from '@main/rules/core/road-state'
import { eats, shares } from '@main/rules/core/road/stores'
import { WATCHES } from '@main/rules/core/calendar/watches'
import type { Button } from '@shared/calls'
import type { roadRequests } from '@shared/contract/road'
import { refuse } from '@shared/refusal'
import { isOnMap } from '@shared/road/hexes'
import type { PlanView } from '@shared/road/views'
import { count } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { command, slowView, view } from '../core/feature'
import type { Handlers } from '../core/feature'
import { forecastView } from './forecast-view'
import { given } from './given'
import { choreCall, rejoinAction, splitAction, stockUpAction } from './group-actions'
import { OFF_THE_MAP } from './overland'
import { overlands, roadState } from './records'
import { roadOf } from './road-of'
import { downtimeAction, waitAction } from './time-actions'

function whereTo(road: Road, group: Group): Pick<PlanView, 'heading' | 'summary'> {
  const { land } = road
  const [end, miles] = [group.route.at(-1), milesLeft(road, group)]
  if (!land || !end || miles === undefined) {
    const place = groups.placeOf(road, group)
    const advice = group.isAdrift
      ? 'They marched with no route, so their marker stayed put. Move it, or choose a destination.'
      : 'Choose a destination on the map.'
    const summary = land ? advice : 'A march needs no route.'
    return { heading: place ? `At ${placeName(place)}` : groups.groupName(road, group), summary }
  }
  const wild = group.route.filter(
    (cell, index) => !land.groundOf(group.route[index - 1] ?? group.at ?? cell, cell).isRoad,
  )
  const goal = land.placeAt(end)
  const wildMiles = Math.min(miles, Math.round(wild.length * land.map.milesAHex))
  const mixed =
    wild.length < group.route.length ? `, ${wildMiles} of them across country` : ' across country'
  return {
    heading: `To ${goal ? placeName(goal) : `the ${land.hexAt(end).terrain}`}`,
    summary: `${count(miles, 'mile')}${wild.length === 0 ? ' by road' : mixed}`,
  }
}

function buttonsFor(road: Road, group: Group): Button[] {
  const actions = [downtimeAction, waitAction, stockUpAction, splitAction]
  if (road.state.others.length > 0) actions.push(rejoinAction)
  return [
    ...road.travel.chores.map((chore) => {
      return { label: chore.label, icon: chore.icon, call: choreCall(road, group, chore) }
    }),
    ...actions.map(({ id, label }) => ({ label, call: { id, answers: { group: group.id } } })),
  ]
}

function planView(table: CampaignTable, id: string): PlanView {
  const road = roadOf(table)
  const { travel, state } = road
  const group = groups.groupWithId(state, id)
  const pace = groups.paceOf(road, group)
  const vigil = groups.vigilOf(road, group)
  return {
    id: group.id,
    groups: groups.groupsOf(state).map((each) => {
      return { value: each.id, label: groups.groupName(road, each) }
    }),
    ...whereTo(road, group),
    hasRoute: group.route.length > 0,
    isHalted: group.isHalted,
    pace: pace.id,
    watches: WATCHES.map((name, watch) => ({ name, miles: pace.miles[watch] ?? 0 })),
    lodging: group.home ?? group.lodging,
    lodgingTonight: groups.lodgingOf(road, group),
    isOffRoad: group.isOffRoad,
    habits: travel.habits.map((habit) => ({ ...habit, isOn: group.habits.includes(habit.value) })),
    travellers: groups.membersOf(road, group).map((who) => ({
      id: who.id,
      name: who.name,
      eats: eats(road, who),
      shares: shares(road, who),
      vigil: vigil[who.id] ?? null,
    })),
    vigil: travel.vigil ? { ...travel.vigil, isChosen: group.vigil !== null } : null,
    buttons: buttonsFor(road, group),
  }
}

export const planHandlers = {
  'road.plan': view((table, { group }) => planView(table, group)),
  'road.forecast': slowView((table, { group }) => forecastView(table, group)),
  'road.setRoutine': command('Change the routine', ({ records }, { group, ...changes }) => {
    const changed = Object.assign(groups.groupWithId(records.the(roadState), group), given(changes))
    if (changes.lodging) changed.home = null
  }),
  'road.setTraveller': command('Change who eats', (table, { id, ...changes }) => {
    Object.assign(
      groups.travellerOf(table.records.the(roadState), table.character(id)),
      given(changes),
    )
  }),
  'road.setRoute': command('Plan a route', (table, { group, waypoints }) => {
    const road = roadOf(table)
    if (waypoints.length === 0) table.label = 'Drop the route'
    planRoute(road, groups.groupWithId(road.state, group), waypoints)
  }),
  'road.putGroup': command('Move on the overland map', (table, { group: id, cell, overland }) => {
    const state = table.records.the(roadState)
    if (overland && overland !== state.overlandId) {
      if (groups.groupWithId(state, id) !== state.main)
        refuse('Move the main group to that map first.')
      // Any others travel on with no map, until they too are put on this one.
      for (const each of groups.groupsOf(state)) Object.assign(each, structuredClone(OFF_THE_MAP))
      const left = table.records.find(overlands, state.overlandId ?? '')
      if (left) left.wasLeft = true
      state.overlandId = overland
    }
    const road = roadOf(table)
    const land = road.land ?? refuse('There is no overland map.')
    if (!isOnMap(land.map, cell)) refuse('That hex is off the map.')
    const group = groups.groupWithId(road.state, id)
    Object.assign(group, {
      at: cell,
      progress: 0,
      isAdrift: false,
      trail: [],
      region: land.regionAt(cell),
    })
    land.change(cell, { isRevealed: true })
    followGroup(road, group)
    if (group.waypoints.length > 0) planRoute(road, group, group.waypoints)
  }),
} satisfies Partial<Handlers<typeof roadRequests>>
