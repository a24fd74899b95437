/** Who travels with whom, and how. */
import { LODGINGS } from '@shared/road/hexes'
import type { Lodging } from '@shared/road/hexes'
import type { Place } from '@shared/road/overland'
import { capitalised, rollCall } from '@shared/words'
import { watchAt } from '../calendar/watches'
import type { Character } from '../character'
import { canAct, isDead } from '../incapacity'
import { travellerSchema } from '../road-state'
import type { Group, RoadState, TravellerState } from '../road-state'
import { isAt } from '../location'
import { party } from '../table'
import type { Game } from '../table'
import type { Ground, Pace } from '../travel'
import type { Road } from './road'

export const OWN_PACE = 'own'

export const groupsOf = ({ main, others }: RoadState): Group[] => [main, ...others]

/** A group that has rejoined the rest is the main group. */
export const groupWithId = ({ main, others }: RoadState, id = ''): Group =>
  others.find((group) => group.id === id) ?? main

export const travellerOf = (state: RoadState, { id }: { id: string }): TravellerState =>
  (state.travellers[id] ??= travellerSchema.parse({}))

export const groupName = <G extends Game>({ partyWord }: Road<G>, { name }: Group): string =>
  capitalised(name) || `The ${partyWord}`

export const membersOf = <G extends Game>(road: Road<G>, group: Group): Character<G['sheet']>[] =>
  party(road.table).filter(
    (who) =>
      who.presence === 'present' &&
      !isDead(road.table, who) &&
      groupWithId(road.state, road.state.travellers[who.id]?.groupId).id === group.id,
  )

/** More names than this are a chore to read out, when they are all that there are. */
const MOST_NAMES_FOR_ALL = 4

/** Some of a company as the subject of a sentence, and whether they take a plural verb. */
export function subjectOf(
  some: { name: string }[],
  company: unknown[],
): { names: string; isPlural: boolean } {
  const isEveryone = some.length === company.length && some.length > MOST_NAMES_FOR_ALL
  return {
    names: isEveryone ? 'Everyone' : rollCall(some),
    isPlural: !isEveryone && some.length > 1,
  }
}

export function paceOf<G extends Game>({ table, travel }: Road<G>, group: Group): Pace {
  if (group.pace === OWN_PACE) return { id: OWN_PACE, label: 'Own', miles: group.ownPace }
  const paces = travel.paces(table)
  return paces.find(({ id }) => id === group.pace) ?? paces[0]
}

export const isDueToMarch = <G extends Game>(road: Road<G>, group: Group): boolean =>
  !group.isHalted && Boolean(paceOf(road, group).miles[watchAt(road.travel, road.table.now)])

/** The place that a group is in, and not merely near. */
export const placeOf = <G extends Game>({ land }: Road<G>, group: Group): Place | undefined =>
  group.at && group.progress === 0 && !group.isAdrift ? land?.placeAt(group.at) : undefined

export function setOff(group: Group): void {
  group.isHalted = false
  group.home = null
}

/** Away from any road or place. */
function isInOpenCountry<G extends Game>(road: Road<G>, group: Group): boolean {
  const { land } = road
  if (!land || !group.at || group.isAdrift) return group.isOffRoad
  return !placeOf(road, group) && land.hexAt(group.at).road === 0
}

/** Those who have gone into rooms are not at home, though they marched no mile to get there. */
export function siteOf<G extends Game>(road: Road<G>, group: Group): Group['site'] {
  const { site } = group
  return site && membersOf(road, group).some((who) => isAt(who, site.at)) ? site : null
}

/** The better of what the group would make do with and what the place offers. */
export function lodgingOf<G extends Game>(road: Road<G>, group: Group): Lodging {
  const site = siteOf(road, group)
  if (site) return site.lodging
  const usual = isInOpenCountry(road, group) ? 'camp' : (group.home ?? group.lodging)
  const offered = placeOf(road, group)?.lodging ?? 'camp'
  return LODGINGS.indexOf(offered) > LODGINGS.indexOf(usual) ? offered : usual
}

export function groundAhead<G extends Game>({ land }: Road<G>, group: Group): Ground {
  const [next] = group.route
  if (land && group.at && next) return land.groundOf(group.at, next)
  return { terrain: 'plains', isRoad: !group.isOffRoad }
}

/** As the players divided it, or else a share each for the freshest. */
export function vigilOf<G extends Game>(road: Road<G>, group: Group): Record<string, number> {
  const { table, travel } = road
  const watchers = membersOf(road, group).filter(
    (who) => !travel.isBeast?.(who) && canAct(table, who),
  )
  const shares = Object.fromEntries(watchers.map(({ id }) => [id, group.vigil?.[id] ?? 0]))
  const someoneHasLeft = Object.entries(group.vigil ?? {}).some(
    ([id, share]) => share > 0 && !(id in shares),
  )
  if (group.vigil && !someoneHasLeft) return shares

  const [freshness] = travel.measures
  const freshest = watchers.toSorted((a, b) => freshness.of(table, b) - freshness.of(table, a))
  const all = travel.vigil?.shares ?? 0
  for (const [rank, { id }] of freshest.entries()) {
    shares[id] = Math.max(0, Math.ceil((all - rank) / freshest.length))
  }
  return shares
}
