/** What the seeded player checks of each character that a step has changed. */
import { fp, hp, maxHp, mp } from './character/pools'
import type { Character, Table } from './model/game'

export const faultsOf = (table: Table, who: Character): (string | false)[] => [
  hp(who.sheet) > maxHp(who.sheet) && `${who.name} has more than full HP.`,
  fp(table, who) < 0 && `${who.name} owes FP.`,
  mp(who.sheet) < 0 && `${who.name} owes MP.`,
  who.sheet.effects.some(({ until }) => typeof until === 'number' && until <= table.now) &&
    who.presence !== 'away' &&
    !who.sheet.isDead &&
    !table.fight &&
    `${who.name} is under an effect that has run out.`,
]
