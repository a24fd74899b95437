/** What the seeded player checks of each character that a step has changed. */
import { baseStrength, rawStrength, unhealed } from './character/strength'
import type { Character, Table } from './model/game'

export const faultsOf = ({ now }: Table, { name, sheet }: Character): (string | false)[] => [
  rawStrength(sheet) > baseStrength(sheet) && `${name} is stronger than their base.`,
  sheet.wounds.some((wound) => unhealed(wound) <= 0) && `${name} still has a healed wound.`,
  sheet.history.some(({ at }) => at > now) && `${name}’s history runs ahead of the clock.`,
  (sheet.history.at(-1)?.after ?? rawStrength(sheet)) !== rawStrength(sheet) &&
    `${name}’s history does not end at their strength.`,
]
