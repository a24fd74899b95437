/** What the seeded player checks of each character that a step has changed. */
import { levelOf } from './character/numbers'
import { HIGHEST_LEVEL } from './model/progressions'
import type { Character, Table } from './model/game'

export const faultsOf = (table: Table, { name, sheet }: Character): (string | false)[] => [
  levelOf(sheet) > HIGHEST_LEVEL && `${name} is past the highest level.`,
  new Set(sheet.learned).size < sheet.learned.length && `${name} has learned something twice.`,
  (table.fight?.turns.steps.filter((step) => step.name === name).length ?? 0) > 1 &&
    `${name} acts twice in a round.`,
]
