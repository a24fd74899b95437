/** Where characters are: on a map, in a room that is on none, at a place, or on open ground. */
import { sideOf } from '@shared/characters'
import { ref, sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'
import type { Character } from './character'

/** A spot that is no record, such as a stretch of road. */
export const openGround = (id: string): Ref => ref('ground', id)

export const FIRST_GROUND = openGround('first')

export const isOpenGround = ({ kind }: Ref): boolean => kind === FIRST_GROUND.kind

/** Others can be nowhere in particular, but the party must be somewhere, even if its map is deleted. */
export const whereIs = (who: Character): Ref | null =>
  who.at ?? (sideOf(who) === 'party' ? FIRST_GROUND : null)

export function isAt(who: Character, location: Ref): boolean {
  const at = whereIs(who)
  return at !== null && sameRef(at, location)
}
