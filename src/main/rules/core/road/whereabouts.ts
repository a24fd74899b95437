/** A group's members are wherever it has come to. Anyone else stays behind. */
import { sideOf } from '@shared/characters'
import { cellKey } from '@shared/geometry/grid'
import { ref, sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import { rollCall } from '@shared/words'
import type { Character } from '../character'
import { canAct } from '../incapacity'
import { isOpenGround, openGround, whereIs } from '../location'
import type { Group } from '../road-state'
import { party } from '../table'
import type { Game } from '../table'
import { groupWithId, placeOf } from './groups'
import { FOLLOW_UPS } from './road'
import type { Road } from './road'

/** Out of doors. The middle of a hex can be come back to, and a halt by the way cannot. */
export function groundOf<G extends Game>(road: Road<G>, group: Group): Ref {
  const place = placeOf(road, group)
  if (place) return ref('place', place.id)
  const hex = group.progress === 0 && !group.isAdrift && group.at
  return openGround(
    hex ? `${road.state.overlandId} ${cellKey(hex)}` : `${group.id} ${road.table.now}`,
  )
}

export const groupOf = <G extends Game>({ state }: Road<G>, { id }: Character): Group =>
  groupWithId(state, state.travellers[id]?.groupId)

/** The dead too, who are carried. */
export const goingWith = <G extends Game>(road: Road<G>, group: Group): Character<G['sheet']>[] =>
  party(road.table).filter((who) => who.presence === 'present' && groupOf(road, who) === group)

export function followGroup<G extends Game>(road: Road<G>, group: Group): void {
  const { table } = road
  const members = goingWith(road, group)
  const [from, to] = [members[0] && whereIs(members[0]), groundOf(road, group)]
  const others = from && isOpenGround(from) && !sameRef(from, to) ? table.charactersAt(from) : []
  const left = others.filter((who) => sideOf(who) !== 'party' && canAct(table, who))
  for (const who of members) who.at = to
  if (left.length === 0) return
  const call = { id: FOLLOW_UPS.fetch, answers: { who: left.map(({ id }) => id) } }
  table.log({
    kind: 'travel',
    audience: 'gm',
    text: `Left behind: ${rollCall(left)}.`,
    who: left,
    button: { label: 'Bring them along', call, instant: true },
  })
}
