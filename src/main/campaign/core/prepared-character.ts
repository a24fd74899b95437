/** What an adventure keeps of a character. */
import { isDeepStrictEqual } from 'node:util'
import type { Character } from '@main/rules/core/character'
import { isOpenGround } from '@main/rules/core/location'
import { sideOf } from '@shared/characters'

/** The party stays at home, as does a nameless foe who was met on the road. */
export function asPrepared(who: Character): Character | undefined {
  const at = who.at && !isOpenGround(who.at) ? who.at : null
  const isPassing = who.role !== 'template' && at === null && who.drawnFrom !== '' && !who.person
  if (sideOf(who) === 'party' || isPassing) return undefined
  const person = who.person && { ...who.person, metAt: null }
  return { ...who, at, person, isMet: false, pinned: false }
}

const fortunesOf = ({ sheet, conditions, at, role, person }: Character): unknown => [
  [sheet, conditions, at, role],
  person?.attitude,
]

/** Once they have been met, a wound or a change of heart is play, though it is set by hand. */
export const isPlayed = (before: Character, after: Character): boolean =>
  before.isMet &&
  before.person?.hasStats === after.person?.hasStats &&
  !isDeepStrictEqual(fortunesOf(before), fortunesOf(after))
