/** Finding the way, and going along it. */
import type { Button } from '@shared/calls'
import { total } from '@shared/explained'
import { sameCell } from '@shared/geometry/grid'
import type { Cell } from '@shared/geometry/grid'
import { cheapestPath } from '@shared/geometry/paths'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { gridOf, isOnMap } from '@shared/road/hexes'
import type { Place } from '@shared/road/overland'
import type { Group } from '../road-state'
import type { Game } from '../table'
import type { Ground } from '../travel'
import { groupName } from './groups'
import { placeName } from './land'
import type { Land } from './land'
import { FOLLOW_UPS, markDay } from './road'
import type { Road } from './road'
import { enterRegion } from './threads'

const LONGEST_TRAIL = 60

/** Water is crossed only where going round would take far longer. */
const DREAD_OF_WATER = 20

function quickestWay<G extends Game>(road: Road<G>, land: Land, from: Cell, to: Cell): Cell[] {
  const stride = (ground: Ground): number =>
    Math.max(0.1, total(road.travel.strideOver(road.table, ground)))
  const byRoad = stride({ terrain: 'plains', isRoad: true })
  function effort(here: Cell, there: Cell): number {
    if (!isOnMap(land.map, there)) return Infinity
    const ground = land.groundOf(here, there)
    const isWet = ground.terrain === 'water' && !ground.isRoad
    return ((isWet ? DREAD_OF_WATER : 1) * byRoad) / stride(ground)
  }
  const way = cheapestPath({ grid: gridOf(land.map), effort }, from, to)
  return way?.cells ?? refuse('That hex is off the map.')
}

/** Whoever turns aside part-way across a hex must first walk back to its middle. */
export function planRoute<G extends Game>(road: Road<G>, group: Group, waypoints: Cell[]): void {
  const land = road.land ?? refuse('There is no overland map.')
  const start = group.at ?? refuse(`${groupName(road, group)} is not on the map yet.`)
  group.route = waypoints.flatMap((to, index) =>
    quickestWay(road, land, waypoints[index - 1] ?? start, to),
  )
  const [next] = group.route
  group.waypoints = next ? waypoints.filter((cell, at) => at > 0 || !sameCell(cell, start)) : []
  group.isHalted = !next
  if (!next) return
  if (group.progress > 0 && !(group.toward && sameCell(group.toward, next))) group.progress *= -1
  group.toward = next
}

const toHundredths = (miles: number): number => Math.round(miles * 100) / 100

/** Undefined for a group with no route. */
export const milesLeft = <G extends Game>({ land }: Road<G>, group: Group): number | undefined =>
  land && group.route.length > 0
    ? toHundredths(group.route.length * land.map.milesAHex - group.progress)
    : undefined

function arrivalButton<G extends Game>(
  road: Road<G>,
  group: Group,
  place: Place,
): Button | undefined {
  const chore = road.travel.chores.find(({ isForArrival }) => isForArrival)
  const answers = { group: group.id, chore: chore?.id ?? '', place: place.id }
  return chore && { label: chore.label, call: { id: FOLLOW_UPS.chore, answers } }
}

function enterHex<G extends Game>(road: Road<G>, land: Land, group: Group, cell: Cell): void {
  for (const seen of group.at ? land.seenFrom(group.at) : [])
    land.change(seen, { isRevealed: true })
  group.trail = [...group.trail, ...(group.at ? [group.at] : [])].slice(-LONGEST_TRAIL)
  group.at = cell
  group.toward = group.route[0] ?? null
  if (group.waypoints[0] && sameCell(group.waypoints[0], cell)) group.waypoints.shift()
  land.change(cell, { isRevealed: true })

  const place = land.placeAt(cell)
  const hasArrived = group.route.length === 0
  if (hasArrived) Object.assign(group, { isHalted: true, progress: 0, waypoints: [] })
  if (place ?? hasArrived) {
    const isSecret = place?.isSecret === true
    const text = `${groupName(road, group)} reaches ${place ? placeName(place) : 'the end of its route'}.`
    road.table.log({
      kind: 'travel',
      text,
      tone: 'good',
      audience: isSecret ? 'gm' : 'everyone',
      button: place && arrivalButton(road, group, place),
      tallies: place && [
        { verb: 'reached', what: place.name, amount: 1, ref: ref('place', place.id) },
      ],
    })
    const brief = place?.name ?? 'Arrival'
    markDay(road, brief, isSecret ? 'secrets' : 'marks')
    road.notes.push({ text, brief, tone: 'good', stops: hasArrived || isSecret })
  }
  enterRegion(road, group, land.regionAt(cell))
}

export function advance<G extends Game>(road: Road<G>, group: Group, miles: number): void {
  const { land } = road
  if (!land || miles === 0) return
  group.isAdrift = group.route.length === 0
  if (group.isAdrift) return
  group.progress = toHundredths(group.progress + miles)
  while (group.progress >= land.map.milesAHex) {
    const cell = group.route.shift()
    if (!cell) return
    group.progress = toHundredths(group.progress - land.map.milesAHex)
    enterHex(road, land, group, cell)
  }
}
