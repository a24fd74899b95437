import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { count, signed } from '@shared/words'
import { askNumber, objection, say } from '../ask'
import type { Procedure } from '../procedure'
import { MOST_MILES_A_WATCH } from '../road-state'
import type { Game } from '../table'
import type { Outing, Stride } from '../travel'
import { paceOf, setOff } from './groups'
import { today } from './road'
import type { Road } from './road'
import { advance, milesLeft } from './route'
import { followGroup } from './whereabouts'

const explained = ([first, ...others]: Term[]): string =>
  [`${first?.source} ${first?.value}`, ...others.map((t) => `${t.source} ${signed(t.value)}`)].join(
    ', ',
  )

/** A pace keeps its effort, not its miles: snow shortens a steady march and a forced one alike. */
function usualMiles<G extends Game>(road: Road<G>, outing: Outing<G>, stride: number): number {
  const [onGoodRoad = 0] = road.travel.paces(road.table)[0].miles
  const wanted = paceOf(road, outing.group).miles[outing.watch] || onGoodRoad
  if (stride === 0) return 0
  return wanted > onGoodRoad ? stride + wanted - onGoodRoad : Math.min(wanted, stride)
}

/** A brisk walk, kept up without a pause. */
const FASTEST_MILES_A_WATCH = 24

/** The most that what is left of the watch allows. Horses and motors show in the pace. */
function mostInTime<G extends Game>(road: Road<G>, { group, watch, share }: Outing<G>): number {
  const [onGoodRoad = 0] = road.travel.paces(road.table)[0].miles
  const chosen = paceOf(road, group).miles[watch] ?? 0
  return Math.ceil(share * Math.max(FASTEST_MILES_A_WATCH, 2 * onGoodRoad, chosen))
}

function wayward(miles: number, headway: number): string {
  if (headway >= miles) return ''
  if (headway < 0) return `, and ends ${count(-headway, 'mile')} astray`
  return `, but only ${headway} in the right direction`
}

/** Returns the miles walked. */
export function* march<G extends Game>(
  road: Road<G>,
  outing: Outing<G>,
  { terms, usual, headway = Infinity }: Stride,
  mostMiles = Infinity,
): Procedure<number> {
  const { group, name, ground } = outing
  const stride = total(terms)
  const toGo = Math.ceil(Math.min(mostMiles, milesLeft(road, group) ?? Infinity))
  const most = mostInTime(road, outing)
  const miles = yield* askNumber({
    key: outing.key('miles'),
    label: 'Miles',
    min: 0,
    max: MOST_MILES_A_WATCH,
    fallback: Math.min(usual ?? usualMiles(road, outing, stride), toGo, most, MOST_MILES_A_WATCH),
  })
  if (miles > most) {
    const limit = `${name} can cover at most ${count(most, 'mile')} in this ${road.travel.watchWord}`
    yield* objection(
      road.table,
      outing.key('too-far'),
      `${limit}. “travel ${miles}” takes the time that it needs.`,
    )
  }
  if (group.home && miles > 0) setOff(group)
  const working = `${count(stride, 'mile')} without strain: ${explained(terms)}.`
  yield* say(working)

  const way = ground.isRoad ? 'by road' : 'across country'
  road.table.log({
    kind: 'travel',
    audience: 'everyone',
    text: `${name} covers ${count(miles, 'mile')} ${way}${wayward(miles, headway)}.`,
    detail: working,
    tallies: [{ verb: 'travelled', what: 'miles', amount: miles }],
  })
  if (group.id === road.state.main.id) road.diary(today(road)).miles += miles
  advance(road, group, Math.min(miles, headway))
  if (miles > 0) followGroup(road, group)
  return miles
}
