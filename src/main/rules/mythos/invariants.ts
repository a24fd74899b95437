/** What the seeded player checks of each character that a step has changed. */
import { NATURAL_CAP } from './character/skills'
import { limitOf } from './model/game'
import type { Character, Table } from './model/game'

export function faultsOf(_table: Table, actor: Character): (string | false)[] {
  const { name, sheet } = actor
  return [
    sheet.damage > limitOf(actor) && `${name}’s Damage is off the gauge.`,
    sheet.madness < sheet.madnessFloor && `${name} has lost permanent Madness.`,
    sheet.wounds.some(({ value }) => value >= 0) && `${name} has a wound that is no penalty.`,
    sheet.skills.some(({ value }) => value > NATURAL_CAP) && `${name} has a Skill past its cap.`,
  ]
}
