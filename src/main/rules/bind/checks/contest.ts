import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { isPc } from '../../core/character'
import type { Band, Procedure, Rolled } from '../../core/procedure'
import { isFriend } from '../character/narrate'
import type { Character } from '../model/game'
import { bandsAround, DEFAULT_TN, working } from '../model/outcome'

/** What one side brings to a Resisted Action. */
export interface Effort {
  who: Character
  terms: Term[]
}

export interface Contested {
  /** From the side of whoever started it, whichever of them rolled. */
  margin: number
  natural: number
  total: number
  faces: number[]
  /** Whether the one who rolled did better than tie. */
  hasRollerWon: boolean
  working: string
}

interface Stakes<Side> {
  label: string
  bands?(tn: number, roller: Side, other: Side): Band[]
  needsFaces?: boolean
  /** Leaves out the odds and the working. */
  isSilent?: boolean
}

/** A player rolls, even when an NPC started it. Failing that an ally does, or else the mover. */
export const rollerOf = (mover: Character, resister: Character): Character =>
  !isPc(mover) && (isPc(resister) || (isFriend(resister) && !isFriend(mover))) ? resister : mover

/** One roll settles it: the other side's bonus, added to 7, is the TN. */
export function* contest<Side extends Effort>(
  mover: Side,
  resister: Side,
  stakes: Stakes<Side>,
): Procedure<Contested> {
  const { isSilent } = stakes
  const isMoverRolling = rollerOf(mover.who, resister.who) === mover.who
  const [roller, other] = isMoverRolling ? [mover, resister] : [resister, mover]
  const against = [{ source: 'Base', value: DEFAULT_TN }, ...other.terms]
  const tn = total(against)
  const rolled = (yield {
    kind: 'roll',
    key: 'contest',
    label: stakes.label,
    dice: '2D6',
    terms: roller.terms,
    against: { label: 'TN', terms: against },
    bands: isSilent
      ? undefined
      : (stakes.bands?.(tn, roller, other) ?? bandsAround(tn, 'Loses', 'Wins')),
    by: roller.who.name,
    gm: !isPc(roller.who),
    needsFaces: stakes.needsFaces,
  }) as Rolled
  return {
    margin: isMoverRolling ? rolled.total - tn : tn - rolled.total,
    natural: rolled.natural,
    total: rolled.total,
    faces: rolled.faces,
    hasRollerWon: rolled.total > tn,
    working: isSilent
      ? ''
      : `${roller.who.name} rolls. ${working(rolled.natural, roller.terms, tn)}`,
  }
}
