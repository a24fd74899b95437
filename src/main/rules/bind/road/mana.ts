import type { Outing } from '../../core/travel'
import { maxMp, mp } from '../character/pools'
import { wornArmour } from '../inventory/belongings'
import type { Bind, Character } from '../model/game'
import { UNDERGROUND } from './habits'
import { conditionsOver } from './stride'

export const MANA = { underground: 1, indoors: 2, outdoors: 3 }

const COMPLETE_COVERING = 5

export const missingMp = ({ sheet }: Character): number => maxMp(sheet) - mp(sheet)

export function manaAround(outing: Outing<Bind>): number {
  if (outing.habits.includes(UNDERGROUND)) return MANA.underground
  if (outing.lodging !== 'camp') return MANA.indoors
  const winds = conditionsOver(outing).flatMap(({ mana }) => (mana === MANA.outdoors ? [] : mana))
  return winds.length > 0 ? Math.max(...winds) : MANA.outdoors
}

function cover({ sheet }: Character): number {
  const covering = wornArmour(sheet)?.armour?.covering ?? 0
  return covering >= COMPLETE_COVERING ? 2 : Math.sign(covering)
}

/** The emptiest caster takes each next point. Armour lowers what its wearer can take in. */
export function shareMana(casters: Character[], supply: number): Map<Character, number> {
  const gains = new Map<Character, number>()
  const gained = (who: Character): number => gains.get(who) ?? 0
  const lack = (who: Character): number => missingMp(who) - gained(who)
  for (let point = 0; point < supply; point++) {
    const [neediest] = casters
      .filter((who) => lack(who) > 0 && gained(who) < supply - cover(who))
      .sort((a, b) => lack(b) - lack(a))
    if (neediest) gains.set(neediest, gained(neediest) + 1)
  }
  return gains
}
