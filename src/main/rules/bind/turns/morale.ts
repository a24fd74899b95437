import { isPc } from '../../core/character'
import { opponents } from '../../core/fight'
import { hp, isDown } from '../character/pools'
import type { Character, Table } from '../model/game'
import { hasKnack } from '../model/knacks'
import { isAnimal } from '../model/sheet'
import { isPackAnimal } from './order'

export type Nerve = 'attacks' | 'wavers' | 'flees'

/** The one Morale roll stands for the whole fight, and each NPC holds their own HP up to it. */
export function nerveOf(table: Table, who: Character): Nerve | undefined {
  const morale = table.fight?.turns.morale
  if (!morale || isPc(who) || isPackAnimal(who) || isDown(who.sheet)) return undefined
  const isUnnerved =
    !isAnimal(who.sheet) &&
    opponents(table, who).some(({ sheet }) => hasKnack(sheet, 'Psycho') && !isDown(sheet))
  const margin = hp(who.sheet) - (isUnnerved ? 2 : 0) - morale
  return margin > 0 ? 'attacks' : margin < 0 ? 'flees' : 'wavers'
}
